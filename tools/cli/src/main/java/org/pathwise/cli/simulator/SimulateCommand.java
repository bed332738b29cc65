package org.pathwise.cli.simulator;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.Results;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathwise simulate}. */
@Command(
        name = "simulate",
        description = "Runs an experiment in the packet simulator. It needs no root.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise simulate --load 0.9 --mode shortest-path,td,min-delay,oracle",
            "  tools/pathwise simulate --topology Abilene.graphml --demands gravity --load 0.8",
            "  tools/pathwise simulate paper-high"
        })
public final class SimulateCommand implements Callable<Integer> {
    private static final List<String> DEFAULT_MODES = List.of("shortest-path", "td", "min-delay");

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "A scenario's name or file.")
    @Nullable
    String scenario;

    @Mixin
    ExperimentOptions options;

    @Mixin
    Threads threads;

    @Override
    public Integer call() throws IOException {
        int threadCount = threads.count();
        Experiment experiment = options.scenario(scenario, DEFAULT_MODES).resolve(Optimum::ceiling);
        PrintWriter progress = spec.commandLine().getErr();
        experiment.topology().assumptions().forEach(progress::println);
        try (Publisher publisher = new Publisher(spec.commandLine(), options)) {
            List<Run> runs = Simulator.run(
                    experiment,
                    threadCount,
                    run -> progress.println("Simulated " + run.label() + ", seed " + run.seed()));
            publisher.publish(Results.Engine.SIMULATOR, experiment, runs);
        }
        return 0;
    }
}
