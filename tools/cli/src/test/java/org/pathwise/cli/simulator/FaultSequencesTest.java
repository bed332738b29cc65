package org.pathwise.cli.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.ScenarioReader;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.table.Routes;

/** Random faults under traffic, against the app's own monitor and control loop. */
class FaultSequencesTest {
    private static final List<String> MODES =
            List.of("min-delay", "td", "shortest-path", "q-routing", "aco", "ecmp", "bellman-ford", "aco-nn");
    private static final List<String> NETWORKS = List.of("grid:3x3", "ring:7", "waxman:12", "grid:2x5", "fat-tree:2");
    private static final double FAULTY_SECONDS = 4;
    private static final double RECOVERY_SECONDS = 2;
    private static final double WATCHED_SECONDS = 1;
    private static final double LOOK_EVERY_SECONDS = 0.05;

    @TempDir
    Path folder;

    private Simulation simulation;
    private Controller controller;
    private Network network;
    private Wire[] wires;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("faultSequences", 200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesNeverLoopAndDeliverTwoSecondsAfterTheLastFault(int seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Experiment experiment = experiment(seed, random);
        ModeChoice choice = experiment.modes().get(0);
        simulation = new Simulation(experiment, choice, choice.settings(), seed);
        controller = (Controller) simulation.forwarding();
        network = simulation.fabric().network;
        wires = simulation.fabric().wires;
        double lastFault =
                experiment.events().get(experiment.events().size() - 1).atSeconds();
        double[] lastBroken = new double[wires.length];
        Arrays.fill(lastBroken, Double.NEGATIVE_INFINITY);

        for (double now = 0; now < lastFault + RECOVERY_SECONDS + WATCHED_SECONDS; now += LOOK_EVERY_SECONDS) {
            simulation.runUntil(now);
            String when = "at " + now + " s of\n" + experiment.source();
            if (now < lastFault && random.nextInt(40) == 0) {
                resetCounters(wires[random.nextInt(wires.length)]);
            }
            LinkState[] believed = controller.sensors().states();
            for (int link = 0; link < wires.length; link++) {
                lastBroken[link] = works(link) ? lastBroken[link] : now;
                if (!believed[link].up()) {
                    assertThat(now - lastBroken[link])
                            .as("how long link %d has worked and is held dead, %s", link, when)
                            .isLessThan(RECOVERY_SECONDS);
                }
            }
            for (int destination = 0; destination < network.nodeCount(); destination++) {
                check(destination, now >= lastFault + RECOVERY_SECONDS, when);
            }
        }
    }

    private void check(int destination, boolean recovered, String when) {
        Routes installed =
                Routes.of(destination, network, node -> controller.tables().route(node, destination));
        double[] costs = IntStream.range(0, wires.length)
                .mapToDouble(link -> works(link) ? 1 : Double.POSITIVE_INFINITY)
                .toArray();
        ShortestPaths possible = recovered ? ShortestPaths.toward(destination, network, costs) : null;
        for (int node = 0; node < network.nodeCount(); node++) {
            if (!everyWalk(installed, node, 0, link -> true, true)) {
                throw new AssertionError("a loop from " + node + " to " + destination + " " + when);
            }
            if (recovered
                    && Double.isFinite(possible.distance(node))
                    && !everyWalk(installed, node, 0, this::works, false)) {
                throw new AssertionError("no way from " + node + " to " + destination + " " + when);
            }
        }
    }

    /** Whether every way that the rules allow ends, using only the given links. */
    private boolean everyWalk(Routes routes, int node, int hops, IntPredicate usable, boolean mayDrop) {
        if (node == routes.destination() || routes.at(node).isNone()) {
            return node == routes.destination() || mayDrop;
        }
        for (int link : routes.at(node).links()) {
            if (hops == network.nodeCount()
                    || !usable.test(link)
                    || !everyWalk(routes, network.to(link), hops + 1, usable, mayDrop)) {
                return false;
            }
        }
        return true;
    }

    private boolean works(int link) {
        return wires[link].up && wires[link].lossRatio < 1;
    }

    private static void resetCounters(Wire wire) {
        wire.sentBits = wire.sentPackets = wire.receivedPackets = wire.droppedPackets = 0;
    }

    private Experiment experiment(int seed, SplittableRandom random) throws IOException {
        String head = """
            topology: {base: '%s', all: {rate: 1 Mbit/s, delay: 2 ms}}
            load: %d kbit/s
            modes: [%s]
            """.formatted(
                NETWORKS.get(seed % NETWORKS.size()), random.nextInt(200, 9000), MODES.get(seed % MODES.size()));
        Topology topology = read(head).topology();
        List<String> events = new ArrayList<>();
        for (int fault = random.nextInt(2, 7); fault > 0; fault--) {
            addFault(events, topology, random);
        }
        return read(head + "events:\n" + String.join("\n", events));
    }

    private static void addFault(List<String> events, Topology topology, SplittableRandom random) {
        double start = random.nextDouble(FAULTY_SECONDS);
        // Some faults are never mended.
        double end = random.nextInt(3) == 0 ? Double.NaN : start + random.nextDouble(0.1, 2.5);
        int link = random.nextInt(topology.links().size());
        switch (random.nextInt(6)) {
            case 0 -> {
                for (int flap = 0; flap < 4; flap++) {
                    double down = start + 0.2 * flap;
                    add(
                            events,
                            down,
                            down + random.nextDouble(0.06, 0.19),
                            link(topology, link),
                            "state: down",
                            "state: up");
                }
            }
            case 1 -> add(events, start, end, link(topology, link), "state: down", "state: up");
            case 2 -> {
                String direction = random.nextBoolean() ? "" : ", direction: forward";
                add(events, start, end, link(topology, link) + direction, "loss: 100%", "loss: 0%");
            }
            case 3 -> {
                String node =
                        topology.nodes().get(topology.links().get(link).from()).name();
                add(events, start, end, "node: " + node, "state: down", "state: up");
            }
            case 4 -> add(events, start, end, link(topology, link), "rate: 100 kbit/s", "rate: 1 Mbit/s");
            default -> {
                int border = random.nextInt(1, topology.nodes().size());
                for (int cut = 0; cut < topology.links().size(); cut++) {
                    if (topology.links().get(cut).from() < border
                            && topology.links().get(cut).to() >= border) {
                        add(events, start, end, link(topology, cut), "state: down", "state: up");
                    }
                }
            }
        }
    }

    private static void add(List<String> events, double start, double end, String what, String fault, String cure) {
        String format = "  - {at: %.3f s, %s, %s}";
        events.add(String.format(Locale.ROOT, format, start, what, fault));
        if (!Double.isNaN(end)) {
            events.add(String.format(Locale.ROOT, format, end, what, cure));
        }
    }

    private static String link(Topology topology, int link) {
        return "link: [%s, %s]"
                .formatted(
                        topology.nodes().get(topology.links().get(link).from()).name(),
                        topology.nodes().get(topology.links().get(link).to()).name());
    }

    private Experiment read(String scenario) throws IOException {
        Path file = Files.writeString(folder.resolve("faults.yaml"), scenario);
        return ScenarioReader.load(file.toString()).resolve((topology, demands) -> Double.NaN);
    }
}
