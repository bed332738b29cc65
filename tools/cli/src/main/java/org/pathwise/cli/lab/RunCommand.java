package org.pathwise.cli.lab;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathwise run}. */
@Command(
        name = "run",
        description = "Runs an experiment in Mininet, on real Open vSwitch and ONOS. It needs root.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  sudo tools/pathwise run --load 0.9 --mode shortest-path,min-delay,oracle",
            "  sudo tools/pathwise run --topology Abilene.graphml --demands gravity --load 0.8",
            "  sudo tools/pathwise run twelve-tcp --seed 1-3",
            "  sudo tools/pathwise run --controller http://127.0.0.1:8181 --mode off,td"
        })
public final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "A scenario's name or file.")
    @Nullable
    String scenario;

    @Mixin
    ExperimentOptions options;

    @Mixin
    ControllerOptions controller;

    @Override
    public Integer call() throws IOException {
        Experiment experiment =
                options.scenario(scenario, Session.DEFAULT_MODES).resolve(Optimum::ceiling);
        new Session(spec.commandLine(), experiment).conduct(options, controller, false);
        return 0;
    }
}
