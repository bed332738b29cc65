package org.pathwise.cli.lab;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code pathwise demo}. */
@Command(
        name = "demo",
        description =
                "Sets everything up, then compares shortest-path, td and min-delay on the grid in Mininet. It needs root.",
        footerHeading = "%nExamples:%n",
        footer = {"  sudo tools/pathwise demo", "  sudo tools/pathwise demo --watch"})
public final class DemoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--watch", description = "Print the live page's address, and keep traffic flowing after the table.")
    boolean watch;

    @Mixin
    ExperimentOptions options;

    @Mixin
    ControllerOptions controller;

    @Override
    public Integer call() throws IOException {
        Experiment experiment = options.scenario(null, Session.DEFAULT_MODES).resolve(Optimum::ceiling);
        spec.commandLine()
                .getErr()
                .printf(
                        "Each mode will carry the same traffic across %s for %.0f s.%n",
                        experiment.topology().name(), experiment.timing().durationSeconds());
        new Session(spec.commandLine(), experiment).conduct(options, controller, watch);
        return 0;
    }
}
