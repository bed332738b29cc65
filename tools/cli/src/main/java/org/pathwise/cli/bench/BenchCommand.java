package org.pathwise.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.lab.ControllerOptions;
import org.pathwise.cli.lab.Interruption;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.OutputFolder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathwise bench}. */
@Command(
        name = "bench",
        description =
                "Measures Pathwise against its performance targets. All cases take about 8 minutes a seed. It needs root.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  sudo tools/pathwise bench load-90,cuts --seed 1",
            "  sudo tools/pathwise bench --data ~/Repetita/data"
        })
public final class BenchCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "CASE",
            split = ",",
            description =
                    "Any of load-75, load-90, load-95, load-30, steps, steady, tcp, cuts, learners, paths, diamond, no-capacities and geant (default: all).")
    List<String> names = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed, or several: 1,2,3 (the default) or 1-10.")
    String seeds = "1-3";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "A folder that holds public networks, such as REPETITA's Geant2012.")
    @Nullable
    Path data;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Mixin
    ControllerOptions controller;

    @Override
    public Integer call() throws IOException {
        Map<String, Cases.Case> cases = chosenCases();
        DataFolder dataFolder = new DataFolder(data);
        List<Long> seedList =
                Setup.of("seeds", null, "--seed", seeds).experiment().seeds();
        Scorecard scorecard = new Scorecard(seedList);
        CommandLine commandLine = spec.commandLine();
        String command = Publisher.command(commandLine);
        try (Interruption interruption = new Interruption();
                OutputFolder folder = OutputFolder.open(out, "bench", commandLine.getErr()::println);
                Bench bench = new Bench(commandLine, controller, interruption, folder, scorecard)) {
            try {
                for (Map.Entry<String, Cases.Case> named : cases.entrySet()) {
                    for (long seed : seedList) {
                        try {
                            scorecard.add(
                                    named.getKey(), seed, named.getValue().measure(new Cases(bench, dataFolder, seed)));
                        } catch (DataFolder.Lacking lacking) {
                            scorecard.note(named.getKey() + " was skipped: " + lacking.getMessage());
                        }
                        Files.writeString(folder.file("bench.json"), scorecard.toJson(command));
                    }
                }
            } catch (IOException failure) {
                if (!interruption.requested()) {
                    throw failure;
                }
            } finally {
                commandLine.getOut().print(json ? scorecard.toJson(command) : scorecard.toText());
                commandLine.getOut().flush();
            }
            commandLine.getErr().println("Results are in " + folder.path());
        }
        return 0;
    }

    private Map<String, Cases.Case> chosenCases() {
        Map<String, Cases.Case> cases = Cases.all();
        List<String> wanted = names.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
        for (String name : wanted) {
            if (!cases.containsKey(name)) {
                throw new BadInputException(
                        "there is no case '" + name + "'; the cases are " + String.join(", ", cases.keySet()));
            }
        }
        cases.keySet().removeIf(name -> !wanted.isEmpty() && !wanted.contains(name));
        return cases;
    }
}
