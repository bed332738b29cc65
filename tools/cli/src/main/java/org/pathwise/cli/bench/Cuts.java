package org.pathwise.cli.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.lab.Packet;
import org.pathwise.cli.lab.Recording;
import org.pathwise.cli.lab.Spacing;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.scenario.SimulatorOptions;
import org.pathwise.cli.scenario.Timing;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/**
 * Cuts and repairs every cable in turn, under evenly spaced traffic that depends on it: in each direction, between its
 * own ends, and between the farthest hosts that have no other shortest path. Host i must be on node i.
 */
final class Cuts {
    private static final double TURN_SECONDS = 1.2;
    private static final int INTERVALS_PER_TURN = 4;
    private static final double CUT_SECONDS = 0.35;
    private static final double REPAIR_SECONDS = 0.75;
    private static final int PACKETS_PER_SECOND = 125;
    private static final int TURNS_APART = 4;
    private static final int PAYLOAD_BYTES = 32;
    private static final double TARGET_MS = 50;

    private final Topology topology;
    private final Stretch intact;
    private final List<Integer> order;

    Cuts(Topology topology) {
        this.topology = topology;
        intact = new Stretch(topology);
        order = spacedOut();
    }

    Setup setup() {
        List<Phase> phases = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        for (int turn = 0; turn < order.size(); turn++) {
            int cable = order.get(turn);
            double start = turn * TURN_SECONDS;
            Set<Demand> flows = new LinkedHashSet<>(dependingOn(2 * cable));
            flows.addAll(dependingOn(2 * cable + 1));
            phases.add(new Phase(start, (turn + 1) * TURN_SECONDS, new Demands(List.copyOf(flows)), 1, 1));
            events.add(new Event.CableState(start + CUT_SECONDS, cable, false));
            events.add(new Event.CableState(start + REPAIR_SECONDS, cable, true));
        }
        Timing timing = new Timing(phases.size() * TURN_SECONDS, 0, TURN_SECONDS / INTERVALS_PER_TURN);
        Experiment experiment = new Experiment(
                "cuts",
                topology,
                phases,
                PAYLOAD_BYTES,
                timing,
                events,
                List.of(),
                List.of(ModeChoice.of(Cases.OURS)),
                List.of(1L),
                true,
                SimulatorOptions.DEFAULT,
                "");
        return new Setup("cuts", experiment, Spacing.EVEN);
    }

    List<Figure> figures(Recording recording) {
        List<Packet> packets = recording.unicastPackets();
        List<Figure> gaps = new ArrayList<>();
        int inUse = 0;
        for (int turn = 0; turn < order.size(); turn++) {
            int cable = order.get(turn);
            double longest = Window.of(packets, turn * TURN_SECONDS, (turn + 1) * TURN_SECONDS).packets().stream()
                    .collect(Collectors.groupingBy(Packet::flow))
                    .values()
                    .stream()
                    .mapToDouble(Packet::longestGapMs)
                    .max()
                    .orElse(Double.NaN);
            Link link = topology.links().get(2 * cable);
            gaps.add(
                    Figure.detail("longest gap around the cut of " + link.from() + "-" + link.to() + " (ms)", longest));
            List<Long> before =
                    recording.counters().get(turn * INTERVALS_PER_TURN).linkPackets();
            List<Long> after =
                    recording.counters().get(turn * INTERVALS_PER_TURN + 1).linkPackets();
            long least = Math.min(
                    after.get(2 * cable) - before.get(2 * cable), after.get(2 * cable + 1) - before.get(2 * cable + 1));
            inUse += least > PACKETS_PER_SECOND * TURN_SECONDS / INTERVALS_PER_TURN / 2 ? 1 : 0;
        }
        List<Figure> sorted =
                gaps.stream().sorted(Comparator.comparingDouble(Figure::value)).toList();
        List<Figure> figures = new ArrayList<>(List.of(
                Figure.atMost(
                        "longest gap, worst link (ms)",
                        sorted.get(sorted.size() - 1).value(),
                        TARGET_MS),
                Figure.context(
                        "longest gap, median link (ms)",
                        sorted.get(sorted.size() / 2).value()),
                Figure.context("links with a gap over the target", (double)
                        sorted.stream().filter(gap -> gap.value() > TARGET_MS).count()),
                Figure.atLeast("links in use just before their cut", inUse, topology.cableCount())));
        figures.addAll(gaps);
        return figures;
    }

    /** While a cable is cut, some others have no detour. Cutting one of those right after would be a double failure. */
    private List<Integer> spacedOut() {
        List<Set<Integer>> bridges = IntStream.range(0, topology.cableCount())
                .mapToObj(this::bridgesWithout)
                .toList();
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, bridges.size()).boxed().toList());
        waiting.sort(Comparator.comparing(cable -> -bridges.get(cable).size()));
        List<Integer> turns = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<Integer> recent = turns.subList(Math.max(0, turns.size() - TURNS_APART + 1), turns.size());
            Integer next = waiting.stream()
                    .filter(cable -> Collections.disjoint(bridges.get(cable), recent))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            turns.add(next);
        }
        return turns;
    }

    /** The cables whose loss, together with this one's, splits the network. */
    Set<Integer> bridgesWithout(int cut) {
        Network network = topology.network();
        return IntStream.range(0, topology.cableCount())
                .filter(cable -> {
                    double[] costs = Stretch.hopCosts(network);
                    IntStream.of(2 * cut, 2 * cut + 1, 2 * cable)
                            .forEach(link -> costs[link] = Double.POSITIVE_INFINITY);
                    return !ShortestPaths.toward(network.to(2 * cable), network, costs)
                            .reaches(network.from(2 * cable));
                })
                .boxed()
                .collect(Collectors.toSet());
    }

    private List<Demand> dependingOn(int number) {
        Network network = topology.network();
        double[] costs = Stretch.hopCosts(network);
        costs[number] = Double.POSITIVE_INFINITY;
        Demand ends = flow(network.from(number), network.to(number));
        Demand farthest = ends;
        for (int destination = 0; destination < network.nodeCount(); destination++) {
            ShortestPaths without = ShortestPaths.toward(destination, network, costs);
            for (int source = 0; source < network.nodeCount(); source++) {
                double hops = intact.fewestHops(source, destination);
                if (without.distance(source) > hops
                        && hops > intact.fewestHops(farthest.source(), farthest.destination())) {
                    farthest = flow(source, destination);
                }
            }
        }
        return List.of(ends, farthest);
    }

    private static Demand flow(int source, int destination) {
        return Demand.udp(source, destination, PACKETS_PER_SECOND * 8.0 * (PAYLOAD_BYTES + Experiment.HEADER_BYTES));
    }
}
