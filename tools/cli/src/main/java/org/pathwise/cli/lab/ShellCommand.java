package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.scenario.ModeCatalog;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.routing.mode.Modes;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathwise shell}. */
@Command(
        name = "shell",
        description = "Starts the controller, a network and the live page, and gives a Mininet prompt. It needs root.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  sudo tools/pathwise shell --mode shortest-path --load 0.75",
            "  sudo tools/pathwise shell Abilene.graphml --demands gravity"
        })
public final class ShellCommand implements Callable<Integer> {
    private static final double MOST_LOAD = 2;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "TOPOLOGY",
            description = "A file, grid6x6 (the default), or a generator such as ring:8.")
    @Nullable
    String named;

    @Option(names = "--topology", paramLabel = "NAME|FILE", description = "The same, as in other commands.")
    String topology = Topologies.DEFAULT;

    @Option(
            names = "--demands",
            paramLabel = "NAME|FILE",
            description = "The pattern of the background traffic (default: uniform).")
    String demands = "uniform";

    @Option(
            names = "--load",
            paramLabel = "X",
            description =
                    "The background traffic at first, as a share of the most that any routing could carry (default: 0).")
    String load = "0";

    @Option(names = "--mode", paramLabel = "NAME", description = "The routing mode at first (default: the app's).")
    @Nullable
    String mode;

    @Mixin
    ControllerOptions controller;

    @Override
    public Integer call() throws IOException, InterruptedException {
        double share = Value.ofOption("--load", load).number(0, MOST_LOAD);
        Experiment experiment = experiment();
        LabLimits.check(experiment.topology());
        experiment.topology().assumptions().forEach(spec.commandLine().getErr()::println);
        ObjectNode plan = Plans.network(experiment.topology(), List.of(), true);
        ObjectNode settings = plan.putObject("settings");
        if (mode != null) {
            settings.put(Modes.MODE, experiment.modes().get(0).mode());
        }
        Plans.live(experiment).ifPresent(live -> plan.set("live", live.put("load", share)));
        controller.addTo(plan);
        // Standard input is the prompt's. A temporary file is readable by its owner alone.
        Path file = Files.createTempFile("pathwise-", ".json");
        try {
            Files.writeString(file, plan.toString());
            return Math.min(
                    1,
                    LabProcess.command("shell", file.toString())
                            .inheritIO()
                            .start()
                            .waitFor());
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private Experiment experiment() {
        // Any rate will do, since the prompt and the slider set the real one.
        List<String> words = new ArrayList<>(
                List.of("--topology=" + (named == null ? topology : named), "--demands=" + demands, "--load=1Mbit/s"));
        if (mode != null) {
            words.add("--mode=" + mode);
        }
        Experiment experiment = CommandLine.populateCommand(new ExperimentOptions(), words.toArray(String[]::new))
                .scenario(null, List.of("min-delay"))
                .resolve(Optimum::ceiling);
        if (experiment.modes().size() > 1 || experiment.modes().get(0).mode().equals(ModeCatalog.ORACLE)) {
            throw new BadInputException("--mode must be one of "
                    + String.join(", ", ModeCatalog.modes().names()));
        }
        return experiment;
    }
}
