package org.pathwise.cli.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mindelay.FluidRouting;

/**
 * Lets min-delay settle at load 0.9, changes every demand, and times the answer. The descent is the planner's answer to
 * the LP's own question, known demands that split at will; a whole step also estimates them and makes rules. The LP is
 * solved twice: in its textbook form, and by the decomposition of {@code analyze}.
 */
final class ReplanBenchmark {
    static final List<String> HEADINGS = List.of(
            "Network",
            "Switches",
            "LP (ms)",
            "Decomposed (ms)",
            "Descent (ms)",
            "Longest step (ms)",
            "LP / descent",
            "LP / step",
            "Best (%)",
            "Descent (%)",
            "Steps (%)");

    private static final double CHANGE = 0.1;
    private static final int STEPS = 50;
    private static final int DESCENTS = 15;

    private ReplanBenchmark() {}

    static List<String> measure(Workload workload) {
        Experiment experiment = workload.at(0.9).resolve(Optimum::ceiling);
        Topology topology = experiment.topology();
        Demands before = experiment.phaseAt(0).demandsAt(0);
        SplittableRandom random = new SplittableRandom(1);
        Demands after = new Demands(before.flows().stream()
                .map(flow -> flow.scaled(1 + random.nextDouble(-CHANGE, CHANGE)))
                .toList());
        FlowProblem problem = new FlowProblem(topology, after);
        double lpMs = Stopwatch.ms(() -> TextbookLp.maxUtilization(problem));
        // The wall clock, because the decomposition uses every core.
        long start = System.nanoTime();
        double best = new Decomposition(problem).upper();
        double decomposedMs = (System.nanoTime() - start) / 1e6;
        Answer steps = steps(experiment, before, after);
        Answer descent = descent(experiment, before, after);
        String atLeast = lpMs > 0.9 * TextbookLp.LIMIT_MS ? "> " : "";
        return List.of(
                workload.name(),
                String.valueOf(topology.nodes().size()),
                atLeast + Stopwatch.show(lpMs),
                Stopwatch.show(decomposedMs),
                Stopwatch.show(descent.ms),
                Stopwatch.show(steps.ms),
                atLeast + Stopwatch.show(lpMs / descent.ms),
                atLeast + Stopwatch.show(lpMs / steps.ms),
                Findings.percent(best),
                Findings.percent(descent.maxUtilization),
                Findings.percent(steps.maxUtilization));
    }

    private static Answer steps(Experiment experiment, Demands before, Demands after) {
        ControlLoop loop = new ControlLoop(experiment.modes().get(0).settings(), 1);
        FlowModel.State settling = model(experiment, before).start();
        for (int step = 0; step < STEPS; step++) {
            Stopwatch.stepMs(loop, settling, step);
        }
        FlowModel.State changed = settling.continuedIn(
                model(experiment, after), STEPS * loop.settings().get(ControlLoop.STEP_MS) / 1000.0);
        double[] stepsMs = new double[STEPS];
        Arrays.setAll(stepsMs, step -> Stopwatch.stepMs(loop, changed, STEPS + step));
        // Most steps do not search, so their mean would flatter the one that does.
        return new Answer(Vectors.max(stepsMs), Vectors.max(changed.utilization()));
    }

    /** Each timed descent starts from the answer to the demands before the change. */
    private static Answer descent(Experiment experiment, Demands before, Demands after) {
        Topology topology = experiment.topology();
        FluidRouting routing =
                new FluidRouting(model(experiment, before).start().snapshot(0, false), BuiltInModes.DEFAULTS);
        double[][] beforeBps = matrix(topology, before);
        double[][] afterBps = matrix(topology, after);
        double[] utilization = new double[topology.links().size()];
        double[] descentsMs = new double[DESCENTS];
        Arrays.setAll(descentsMs, turn -> {
            routing.route(beforeBps);
            return Stopwatch.ms(() -> {
                double[] loadBps = routing.route(afterBps);
                Arrays.setAll(
                        utilization,
                        link -> loadBps[link] / topology.links().get(link).bitsPerSecond());
            });
        });
        return new Answer(Stopwatch.median(descentsMs), Vectors.max(utilization));
    }

    private static FlowModel model(Experiment experiment, Demands demands) {
        return new FlowModel(experiment.topology(), demands, experiment.packetBits());
    }

    private static double[][] matrix(Topology topology, Demands demands) {
        double[][] rateBps =
                new double[topology.nodes().size()][topology.nodes().size()];
        demands.flows()
                .forEach(flow -> rateBps[topology.nodeOf(flow.source())][topology.nodeOf(flow.destination())] +=
                        flow.bitsPerSecond());
        return rateBps;
    }

    private record Answer(double ms, double maxUtilization) {}
}
