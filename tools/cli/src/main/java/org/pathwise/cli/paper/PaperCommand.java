package org.pathwise.cli.paper;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.report.Timeline;
import org.pathwise.cli.results.CsvFile;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Json;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.Variant;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.simulator.Simulator;
import org.pathwise.cli.simulator.Threads;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code pathwise paper}. */
@Command(
        name = "paper",
        description = {
            "Repeats the TD-Routing paper's experiments, redraws its figures and judges its claims.",
            "To change an experiment's network, load or duration, give simulate its scenario, such as paper-high."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise paper",
            "  tools/pathwise paper --mode shortest-path,q-routing,td --set lambda=0.5 --seed 1-3"
        })
public final class PaperCommand implements Callable<Integer> {
    private static final int FORMAT = 1;

    @Spec
    CommandSpec spec;

    @Option(names = "--mode", paramLabel = "A,B", description = "The modes (default: the paper's four, and the ants).")
    List<String> modes = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A parameter of the modes, outside the sweeps.")
    List<String> parameters = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "A seed, or several: 1,2,3 or 1-10 (the default).")
    @Nullable
    String seeds;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print the claims as JSON.")
    boolean json;

    @Mixin
    Threads threads;

    @Override
    public Integer call() throws IOException {
        CommandLine commandLine = spec.commandLine();
        int threadCount = threads.count();
        // A mistake in the options must show before a folder is made.
        experiment("low");
        try (OutputFolder folder = OutputFolder.open(out, "paper", commandLine.getErr()::println)) {
            Trials trials = Trials.run(name -> {
                commandLine.getErr().println("Simulating paper-" + name);
                Experiment experiment = experiment(name);
                return new Trial(name, experiment, Variant.of(Simulator.run(experiment, threadCount, run -> {})));
            });
            List<Claim> claims = Claims.judge(trials);
            String summary = toJson(claims);
            writeSeries(trials, folder.file("series.csv"));
            Files.writeString(folder.file("claims.json"), summary);
            PaperReport.of(trials, claims, Publisher.command(commandLine)).write(folder);
            commandLine
                    .getOut()
                    .print(json ? summary : PaperReport.table(claims).toText());
            commandLine.getOut().flush();
            commandLine.getErr().println("Results are in " + folder.path());
        }
        return 0;
    }

    private Experiment experiment(String name) {
        List<String> options = new ArrayList<>();
        if (seeds != null) {
            options.add("--seed=" + seeds);
        }
        if (!name.equals(Trials.SWEEPS)) {
            modes.forEach(mode -> options.add("--mode=" + mode));
            parameters.forEach(parameter -> options.add("--set=" + parameter));
        }
        return CommandLine.populateCommand(new ExperimentOptions(), options.toArray(String[]::new))
                .scenario("paper-" + name, List.of())
                .resolve(Optimum::ceiling);
    }

    private static String toJson(List<Claim> claims) {
        ObjectNode root = Json.document(FORMAT);
        ArrayNode list = root.putArray("claims");
        claims.forEach(claim -> list.addObject()
                .put("where", claim.where())
                .put("claim", claim.statement())
                .put("reproduced", claim.reproduced())
                .put("measured", claim.evidence()));
        return root.toPrettyString() + "\n";
    }

    private static void writeSeries(Trials trials, Path file) throws IOException {
        try (CsvFile csv =
                new CsvFile(file, "experiment", "mode", "time", "load", "meanDelay", "meanHops", "delivered")) {
            for (Trial trial : trials.drawn()) {
                for (Variant variant : trial.variants()) {
                    Timeline line = Trial.timeline(variant);
                    double[] middles = line.seconds();
                    List<Estimate> delays = line.estimates(Trial::delay);
                    List<Estimate> hops = line.estimates(Interval::meanHops);
                    List<Estimate> delivered = line.estimates(Interval::delivered);
                    for (int point = 0; point < middles.length; point++) {
                        csv.row(
                                trial.name(),
                                variant.label(),
                                line.points().get(point).get(0).endSeconds(),
                                trial.loadAt(middles[point]),
                                delays.get(point).mean(),
                                hops.get(point).mean(),
                                delivered.get(point).mean());
                    }
                }
            }
        }
    }
}
