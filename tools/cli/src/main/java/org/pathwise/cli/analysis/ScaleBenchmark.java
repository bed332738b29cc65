package org.pathwise.cli.analysis;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;

/** Times the first seconds of each mode's control loop, when it has the most to do, and counts what it installs. */
final class ScaleBenchmark {
    static final List<String> HEADINGS = List.of(
            "Network",
            "Switches",
            "Mode",
            "First step (ms)",
            "Median (ms)",
            "Longest (ms)",
            "Memory (MB)",
            "Route rules",
            "Next-hop groups");

    private static final int STEPS = 30;

    private ScaleBenchmark() {}

    static List<List<String>> measure(Workload workload) {
        Experiment experiment = workload.at(0.75).resolve(Optimum::ceiling);
        FlowModel model =
                new FlowModel(experiment.topology(), experiment.phaseAt(0).demandsAt(0), experiment.packetBits());
        List<List<String>> rows = new ArrayList<>();
        for (String mode : AnalyzeCommand.routingModes()) {
            List<String> row = new ArrayList<>(List.of(
                    workload.name(),
                    String.valueOf(experiment.topology().nodes().size()),
                    mode));
            row.addAll(measure(model, mode));
            rows.add(row);
        }
        return rows;
    }

    private static List<String> measure(FlowModel model, String mode) {
        long bytesBefore = LiveHeap.bytes();
        ControlLoop loop = new ControlLoop(ModeChoice.of(mode).settings(), 1);
        double[] stepsMs = steps(loop, model.start());
        double megabytes;
        try {
            megabytes = Math.max(0, LiveHeap.bytes() - bytesBefore) / 1e6;
        } finally {
            Reference.reachabilityFence(model);
        }

        int rules = 0;
        Set<NextHops> groups = new HashSet<>();
        for (int destination = 0; destination < loop.network().nodeCount(); destination++) {
            for (int node = 0; node < loop.network().nodeCount(); node++) {
                Route route = loop.table().route(node, destination);
                if (!route.isNone()) {
                    rules += 1 + route.bySource().size();
                    groups.add(route.defaults());
                    groups.addAll(route.bySource().values());
                }
            }
        }
        double[] laterMs = Arrays.copyOfRange(stepsMs, 1, STEPS);
        return List.of(
                Stopwatch.show(stepsMs[0]),
                Stopwatch.show(Stopwatch.median(laterMs)),
                Stopwatch.show(Vectors.max(laterMs)),
                Stopwatch.show(megabytes),
                String.valueOf(rules),
                String.valueOf(groups.size()));
    }

    private static double[] steps(ControlLoop loop, FlowModel.State state) {
        double[] stepsMs = new double[STEPS];
        Arrays.setAll(stepsMs, step -> Stopwatch.stepMs(loop, state, step));
        return stepsMs;
    }
}
