package org.pathwise.cli.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Benchmark;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.lab.ControllerOptions;
import org.pathwise.cli.lab.Interruption;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.OutputFolder;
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
                "Measures Pathwise against its performance targets. It needs root. The lab's cases take about 8 minutes a seed.",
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
                    "In the lab: load-75, load-90, load-95, load-30, steps, steady, tcp, cuts, learners, paths, multicast, diamond, no-capacities and geant, or lab for all these. Without it: headroom, replan and scale. The default is every case.")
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
        List<String> chosen = chosenNames();
        if (data != null && !Files.isDirectory(data)) {
            throw new BadInputException("--data: " + data + " is not a folder");
        }
        Scorecard scorecard = new Scorecard(
                Setup.of("seeds", null, "--seed", seeds).experiment().seeds(), Publisher.command(spec.commandLine()));
        PrintWriter progress = spec.commandLine().getErr();
        try (OutputFolder folder = OutputFolder.open(out, "bench", progress::println)) {
            if (!measureInLab(chosen, scorecard, folder)) {
                return 1;
            }
            for (Benchmark benchmark : Benchmark.values()) {
                if (chosen.contains(nameOf(benchmark))) {
                    scorecard.add(benchmark.title(), benchmark.run(Optional.ofNullable(data), progress::println));
                    scorecard.save(folder);
                }
            }
            print(scorecard, folder);
        }
        return 0;
    }

    /** Tells whether it finished. If it did not, the figures so far have been printed. */
    private boolean measureInLab(List<String> chosen, Scorecard scorecard, OutputFolder folder) throws IOException {
        Map<String, Cases.Case> cases = Cases.all();
        cases.keySet().retainAll(chosen);
        // Closing the folder hands it to the user, which must happen before Ctrl-C ends the process.
        try (Interruption interruption = new Interruption();
                folder;
                Bench bench = new Bench(spec.commandLine(), controller, interruption, folder, scorecard)) {
            try {
                scorecard.save(folder);
                for (Map.Entry<String, Cases.Case> named : cases.entrySet()) {
                    for (long seed : scorecard.seeds()) {
                        scorecard.add(
                                named.getKey(),
                                seed,
                                named.getValue().measure(new Cases(bench, Optional.ofNullable(data), seed)));
                        scorecard.save(folder);
                    }
                }
                return true;
            } catch (IOException failure) {
                print(scorecard, folder);
                if (!interruption.requested()) {
                    throw failure;
                }
                return false;
            }
        }
    }

    private void print(Scorecard scorecard, OutputFolder folder) {
        spec.commandLine().getOut().print(json ? scorecard.toJson() : scorecard.toText());
        spec.commandLine().getOut().flush();
        spec.commandLine().getErr().println("Results are in " + folder.path());
    }

    private List<String> chosenNames() {
        List<String> known = Stream.concat(
                        Cases.all().keySet().stream(),
                        Stream.of(Benchmark.values()).map(BenchCommand::nameOf))
                .toList();
        List<String> chosen = new ArrayList<>();
        for (String typed : names) {
            String name = typed.strip().toLowerCase(Locale.ROOT);
            if (name.equals("lab")) {
                chosen.addAll(Cases.all().keySet());
            } else if (known.contains(name)) {
                chosen.add(name);
            } else {
                throw new BadInputException(
                        "there is no case '" + name + "'; the cases are " + String.join(", ", known));
            }
        }
        return chosen.isEmpty() ? known : chosen;
    }

    private static String nameOf(Benchmark benchmark) {
        return benchmark.name().toLowerCase(Locale.ROOT);
    }
}
