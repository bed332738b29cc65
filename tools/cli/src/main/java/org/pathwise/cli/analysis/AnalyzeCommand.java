package org.pathwise.cli.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.scenario.ModeCatalog;
import org.pathwise.cli.scenario.Scenario;
import org.pathwise.routing.loop.ControlLoop;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathwise analyze}. */
@Command(
        name = "analyze",
        description = "Set each mode beside the best possible routing, at flow level.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise analyze --load 0.97",
            "  tools/pathwise analyze --topology Abilene.graph --demands Abilene.0000.demands --json",
            "  tools/pathwise analyze --topology fat-tree:4 --demands permutation --out maps"
        })
public final class AnalyzeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "A scenario's name or file.")
    @Nullable
    String source;

    @Mixin
    ExperimentOptions options;

    /** Every mode of the app that installs routes. */
    static List<String> routingModes() {
        return ModeCatalog.modes().names().stream()
                .filter(name -> !name.equals(ControlLoop.OFF.name()))
                .toList();
    }

    @Override
    public Integer call() throws IOException {
        CommandLine commandLine = spec.commandLine();
        Scenario scenario = options.scenario(source, routingModes());
        if (scenario.modes().stream().anyMatch(choice -> choice.mode().equals(ControlLoop.OFF.name()))) {
            throw new BadInputException("the mode off installs no routes, so there is nothing to analyze in it");
        }
        if (scenario.seeds().size() > 1) {
            commandLine.getErr().println("Only the first seed is analyzed.");
        }
        scenario.topology().assumptions().forEach(commandLine.getErr()::println);
        Findings findings = new Findings(Analysis.of(scenario));
        commandLine.getOut().print(options.json() ? findings.toJson() : findings.toText());
        if (options.out().isPresent()) {
            try (OutputFolder folder =
                    OutputFolder.open(options.out().get(), spec.name(), commandLine.getErr()::println)) {
                Files.writeString(folder.file("analysis.json"), findings.toJson());
                findings.toReport(Publisher.command(commandLine)).write(folder);
                commandLine.getErr().println("Results are in " + folder.path());
            }
        }
        return 0;
    }
}
