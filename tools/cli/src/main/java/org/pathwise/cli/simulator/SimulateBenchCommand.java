package org.pathwise.cli.simulator;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.pathwise.cli.analysis.LiveHeap;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.results.Table;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.scenario.ModeChoice;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Measures how the simulator's time and memory grow with the duration, on one core. */
@Command(
        name = "simulate-bench",
        description = "Measure the simulator's speed and memory, with td learning from each packet.",
        footerHeading = "%nExamples:%n",
        footer = "  tools/pathwise simulate-bench")
public final class SimulateBenchCommand implements Runnable {
    private static final List<Integer> DURATIONS = List.of(4_000, 40_000, 400_000);

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        // The first run pays for the compiler.
        measure(DURATIONS.get(1));
        List<List<String>> rows = new ArrayList<>();
        DURATIONS.forEach(duration -> rows.add(measure(duration)));
        List<String> headings = List.of(
                "Duration (u.t.)", "Hops (millions)", "CPU (s)", "Hops/s (millions)", "Series (kB)", "Rest (kB)");
        spec.commandLine().getOut().print(new Table(headings, rows).toText());
    }

    private static List<String> measure(int duration) {
        Experiment experiment = CommandLine.populateCommand(
                        new ExperimentOptions(), "--mode=td", "--duration=" + duration)
                .scenario("paper-high", List.of())
                .resolve(Optimum::ceiling);
        long idleBytes = LiveHeap.bytes();
        Measured measured = simulate(experiment);
        long resultBytes = LiveHeap.bytes();
        double hops = Interval.sum(measured.run.intervals()).hopSum();
        return List.of(
                String.valueOf(duration),
                String.format("%.2f", hops / 1e6),
                String.format("%.3f", measured.cpuSeconds),
                String.format("%.1f", hops / 1e6 / measured.cpuSeconds),
                String.valueOf((resultBytes - idleBytes) / 1000),
                String.valueOf((measured.liveBytes - resultBytes) / 1000));
    }

    private record Measured(Run run, double cpuSeconds, long liveBytes) {}

    /** A simulation frees nothing that it has grown, so what it holds at the end is the most that it ever held. */
    private static Measured simulate(Experiment experiment) {
        ModeChoice choice = experiment.modes().get(0);
        long startNs = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Simulation simulation = new Simulation(experiment, choice, choice.settings(), 1);
        Run run = simulation.run();
        double cpuSeconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - startNs) / 1e9;
        try {
            return new Measured(run, cpuSeconds, LiveHeap.bytes());
        } finally {
            Reference.reachabilityFence(simulation);
        }
    }
}
