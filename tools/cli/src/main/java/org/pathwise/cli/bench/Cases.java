package org.pathwise.cli.bench;

import static org.pathwise.cli.bench.Figure.atLeast;
import static org.pathwise.cli.bench.Figure.atMost;
import static org.pathwise.cli.bench.Figure.context;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pathwise.cli.analysis.Workload;
import org.pathwise.cli.lab.Lab;
import org.pathwise.cli.lab.Packet;
import org.pathwise.cli.lab.Recording;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeCatalog;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;

/** The lab's benchmarks and their targets. Both sides of a ratio carry the same packets, on the same boot. */
final class Cases {
    static final String OURS = "min-delay";

    private static final String BASELINE = "shortest-path";
    private static final String GEANT = "Geant2012.0000.demands";
    private static final double SHORTEST_WITHIN_PERCENT = 2;

    /** Measures one case under one seed. */
    @FunctionalInterface
    interface Case {
        List<Figure> measure(Cases cases) throws IOException;
    }

    private final Bench bench;
    private final Optional<Path> data;
    private final long seed;

    Cases(Bench bench, Optional<Path> data, long seed) {
        this.bench = bench;
        this.data = data;
        this.seed = seed;
    }

    /** By name, with those on the same network together. */
    static Map<String, Case> all() {
        Map<String, Case> all = new LinkedHashMap<>();
        all.put("load-75", Cases::load75);
        all.put("load-90", Cases::load90);
        all.put("load-95", cases -> carried(cases.run(grid("95"), OURS), 1));
        all.put("load-30", Cases::load30);
        all.put("steps", Cases::steps);
        all.put("steady", Cases::steady);
        all.put("tcp", Cases::tcp);
        all.put("cuts", Cases::cuts);
        all.put("learners", Cases::learners);
        all.put("paths", Cases::paths);
        all.put("multicast", cases -> new MulticastCase(cases.bench, cases.seed).measure());
        all.put("diamond", Cases::diamond);
        all.put("no-capacities", cases -> carried(cases.run(Setup.of("no-capacities", "no-capacities"), OURS), 1));
        all.put("geant", Cases::geant);
        return all;
    }

    private List<Figure> load75() throws IOException {
        Run baseline = run(grid("75"), BASELINE);
        Run ours = run(grid("75"), OURS);
        List<Figure> figures = carried(ours, 0);
        figures.add(context(BASELINE + ": loss (%)", loss(baseline)));
        figures.add(context(BASELINE + ": mean delay (ms)", delay(baseline)));
        figures.add(atLeast("times less delay than " + BASELINE, delay(baseline) / delay(ours), 8));
        return figures;
    }

    private List<Figure> load90() throws IOException {
        Run ours = run(grid("90"), OURS);
        Run oracle = run(grid("90"), ModeCatalog.ORACLE);
        List<Figure> figures = carried(ours, 0.5);
        figures.add(context("oracle: mean delay (ms)", delay(oracle)));
        figures.add(atMost("delay over the oracle's", delay(ours) / delay(oracle), 2));
        return figures;
    }

    private List<Figure> load30() throws IOException {
        double baseline = delay(run(lightGrid(), BASELINE));
        double ours = delay(run(lightGrid(), OURS));
        return List.of(
                context("mean delay (ms)", ours),
                context(BASELINE + ": mean delay (ms)", baseline),
                atMost("excess, in units of 10% or 1 ms", (ours - baseline) / Math.max(1, baseline / 10), 1));
    }

    private List<Figure> steps() throws IOException {
        Setup setup = Setup.of("steps", "load-steps");
        Recording recording = bench.run(setup, OURS, seed).recording();
        Stretch stretch = new Stretch(setup.experiment().topology());
        Window high = during(recording, setup.experiment().phases().get(1));
        Window low = during(recording, setup.experiment().phases().get(2));
        Window fixed = during(
                bench.run(setup, ModeCatalog.ORACLE, seed).recording(),
                setup.experiment().phases().get(1));
        Predicate<Window> shortest =
                window -> stretch.excessPercent(recording, window.packets()) <= SHORTEST_WITHIN_PERCENT;
        return List.of(
                atMost("settled after the rise (s)", high.secondsToSettle(calmIn(high)), 2),
                atMost(
                        "settled on shortest paths after the fall (s)",
                        low.secondsToSettle(calmIn(low).and(shortest)),
                        2),
                context("oracle: settled after the rise (s)", fixed.secondsToSettle(calmIn(fixed))),
                context("loss at the high load (%)", high.lossPercent()),
                context("settled delay at the high load (ms)", high.secondHalf().meanDelayMs()),
                context(
                        "paths longer than shortest at the end (%)",
                        stretch.excessPercent(recording, low.secondHalf().packets())));
    }

    private List<Figure> steady() throws IOException {
        List<Figure> figures = new ArrayList<>();
        for (String percent : List.of("75", "90")) {
            Setup setup = grid(percent);
            Lab.Outcome outcome = bench.run(setup, OURS, seed);
            int switches = setup.experiment().topology().nodes().size();
            double changes = 100 * outcome.run().afterWarmup().ruleChangesPerSecond() / (switches * (switches - 1));
            figures.add(atMost("entries changed per second at 0." + percent + " (%)", changes, 2));
            figures.add(atMost(
                    "probes' largest share of a link at 0." + percent + " (%)",
                    overheadPercent(setup.experiment(), outcome.recording()),
                    2));
        }
        return figures;
    }

    private List<Figure> tcp() throws IOException {
        Setup setup = Setup.of("tcp", "twelve-tcp", "--duration", "15");
        double baseline = run(setup, BASELINE).tcpGoodputBps();
        double ours = run(setup, OURS).tcpGoodputBps();
        return List.of(
                context("goodput (Mbit/s)", ours / 1e6),
                atLeast("times the goodput of " + BASELINE, ours / baseline, 2.5));
    }

    private List<Figure> cuts() throws IOException {
        Cuts cuts = new Cuts(Topologies.load(Topologies.DEFAULT));
        return cuts.figures(bench.run(cuts.setup(), OURS, seed).recording());
    }

    private List<Figure> learners() throws IOException {
        Setup setup = grid("75");
        Run baseline = run(setup, BASELINE);
        Run td = run(setup, "td");
        List<Figure> figures = new ArrayList<>(List.of(
                atMost("td: loss (%)", loss(td), 1),
                atMost("td: delay over " + BASELINE + "'s", delay(td) / delay(baseline), 0.5)));
        for (String mode : List.of("q-routing", "aco", "aco-nn", "bellman-ford")) {
            Run learner = run(setup, mode);
            figures.add(atMost(mode + ": loss over " + BASELINE + "'s", loss(learner) / loss(baseline), 0.5));
            figures.add(atMost(mode + ": delay over " + BASELINE + "'s", delay(learner) / delay(baseline), 1));
        }
        return figures;
    }

    private List<Figure> paths() throws IOException {
        Setup setup = lightGrid();
        Stretch stretch = new Stretch(setup.experiment().topology());
        List<Figure> figures = new ArrayList<>();
        for (String mode : BuiltInModes.ALL.names()) {
            if (!mode.equals(ControlLoop.OFF.name())) {
                Recording recording = bench.run(setup, mode, seed).recording();
                List<Packet> counted = after(
                                recording, setup.experiment().timing().warmupSeconds())
                        .packets();
                figures.add(atMost(
                        mode + ": paths longer than shortest (%)", stretch.excessPercent(recording, counted), 5));
            }
        }
        return figures;
    }

    private List<Figure> diamond() throws IOException {
        Setup setup = Setup.of("diamond", "diamond", "--duration", "12", "--warmup", "3");
        Lab.Outcome ours = bench.run(setup, OURS, seed);
        Lab.Outcome best = bench.run(setup, ModeCatalog.ORACLE, seed);
        double soon = Window.of(ours.recording().unicastPackets(), 3, 5).meanDelayMs()
                / Window.of(best.recording().unicastPackets(), 3, 5).meanDelayMs();
        return List.of(
                context("loss (%)", loss(ours.run())),
                context("mean delay (ms)", delay(ours.run())),
                atMost("delay over the best assignment's, 3 to 5 s", soon, 1.15),
                atMost("delay over the best assignment's, from 3 s", delay(ours.run()) / delay(best.run()), 1.15));
    }

    private List<Figure> geant() throws IOException {
        Optional<Workload> geant = Workload.find(GEANT, data);
        if (geant.isEmpty()) {
            bench.note("geant was skipped: it needs REPETITA's " + GEANT + " and its graph in the folder of --data");
            return List.of();
        }
        return carried(
                run(
                        Setup.of(
                                "geant",
                                null,
                                "--topology",
                                geant.get().topology(),
                                "--demands",
                                geant.get().demands(),
                                "--load",
                                "0.9"),
                        OURS),
                1);
    }

    private Run run(Setup setup, String mode) throws IOException {
        return bench.run(setup, mode, seed).run();
    }

    private static Setup grid(String percent) {
        return Setup.of("grid-" + percent, null, "--load", "0." + percent);
    }

    /** No queue builds up at this load, so a short run shows all there is. */
    private static Setup lightGrid() {
        return Setup.of("grid-30", null, "--load", "0.3", "--duration", "8", "--warmup", "3");
    }

    private static List<Figure> carried(Run run, double mostLossPercent) {
        return new ArrayList<>(
                List.of(atMost("loss (%)", loss(run), mostLossPercent), context("mean delay (ms)", delay(run))));
    }

    private static double loss(Run run) {
        return 100 * run.afterWarmup().lossRatio();
    }

    private static double delay(Run run) {
        return run.afterWarmup().meanDelayMs();
    }

    private static Window during(Recording recording, Phase phase) {
        return Window.of(recording.unicastPackets(), phase.startSeconds(), phase.endSeconds());
    }

    private static Window after(Recording recording, double seconds) {
        return Window.of(recording.unicastPackets(), seconds, Double.POSITIVE_INFINITY);
    }

    /** Poisson traffic alone makes the delay of half a second stray to twice its mean. */
    private static Predicate<Window> calmIn(Window phase) {
        double mostDelayMs = 2 * phase.secondHalf().meanDelayMs() + 1;
        return window -> window.lossPercent() <= 1 && window.meanDelayMs() <= mostDelayMs;
    }

    /** Whatever a link carried that was not the experiment's: the app's probes, and ONOS's link discovery too. */
    private static double overheadPercent(Experiment experiment, Recording recording) {
        Recording.Counters first = recording.counters().get(0);
        Recording.Counters last = recording.counters().get(recording.counters().size() - 1);
        return IntStream.range(0, first.linkBytes().size())
                .mapToDouble(link -> {
                    double bits = 8.0
                                    * (last.linkBytes().get(link)
                                            - first.linkBytes().get(link))
                            - (double) experiment.packetBits()
                                    * (last.linkPackets().get(link)
                                            - first.linkPackets().get(link));
                    return 100
                            * bits
                            / (last.seconds() - first.seconds())
                            / experiment.topology().links().get(link).bitsPerSecond();
                })
                .max()
                .orElse(Double.NaN);
    }
}
