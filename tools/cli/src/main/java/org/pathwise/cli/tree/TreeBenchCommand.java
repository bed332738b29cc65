package org.pathwise.cli.tree;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.pathwise.cli.input.Csv;
import org.pathwise.cli.input.Row;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.results.Table;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.TreeMode;
import org.pathwise.routing.multicast.TreeProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures the tree searches against known optima. */
@Command(
        name = "tree-bench",
        description = "Measure the multicast trees' quality and convergence against known optima.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = "  tools/pathwise tree-bench steinlib/optima.csv")
public final class TreeBenchCommand implements Callable<Integer> {
    /** How far above the optimum a tree may be to count as good, in percent. */
    private static final List<Integer> MARGINS = List.of(2, 0);

    private record Case(TreeProblem problem, double optimum) {
        /** Allows for the rounding of a sum of fractions. */
        double costWithin(int percent) {
            return optimum * (1 + percent / 100.0 + 1e-12);
        }
    }

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "OPTIMA.csv",
            description = "Rows of a .stp file and its optimum. Files named alike but for a number form a set.")
    Path optima;

    @Option(names = "--seeds", paramLabel = "N", description = "How many seeds measure convergence (default: 20).")
    String seeds = "20";

    @Option(names = "--iterations", paramLabel = "N", description = "Where such a search gives up (default: 50).")
    String iterations = "50";

    @Override
    public Integer call() {
        int seedCount = Value.ofOption("--seeds", seeds).integer(1, 1000);
        int mostIterations = Value.ofOption("--iterations", iterations).integer(1, Integer.MAX_VALUE);
        List<List<String>> quality = new ArrayList<>();
        List<List<String>> convergence = new ArrayList<>();
        readSets().forEach((set, cases) -> {
            spec.commandLine().getErr().println("Set " + set + ": " + cases.size() + " instances");
            quality.add(quality(set, cases, TreeMode.SHORTEST_PATH));
            quality.add(quality(set, cases, TreeMode.ACO_NN));
            for (String localSearch : List.of("false", "true")) {
                Settings settings = BuiltInModes.DEFAULTS.with(TreeMode.LOCAL_SEARCH.name(), localSearch);
                for (TreeMode mode : List.of(TreeMode.ACO, TreeMode.ACO_NN)) {
                    List<String> row = new ArrayList<>(List.of(set, localSearch, mode.toString()));
                    row.addAll(convergence(cases, mode, settings, seedCount, mostIterations));
                    convergence.add(row);
                }
            }
        });
        List<String> headings = new ArrayList<>(List.of("Set", "Local search", "Mode"));
        MARGINS.forEach(margin ->
                headings.addAll(List.of(margin == 0 ? "Optimal" : "Within " + margin + "%", "Iterations", "ms")));
        PrintWriter out = spec.commandLine().getOut();
        out.println(
                new Table(List.of("Set", "Mode", "Instances", "Optimal", "Mean excess", "Slowest find (ms)"), quality)
                        .toText());
        out.print(new Table(headings, convergence).toText());
        out.println("Iterations and times are means. A search that gives up counts with all that it spent.");
        return 0;
    }

    private Map<String, List<Case>> readSets() {
        TextFile table = TextFile.read(optima);
        Map<String, List<Case>> sets = new LinkedHashMap<>();
        for (Row row : Csv.read(table)) {
            if (row.has(0) && row.cells().get(0).matches("(?i).*\\.stp")) {
                Value file = row.get(0, "the file");
                TreeInput input = TreeInput.steiner(file.path(table.folder()));
                if (input.terminals().isEmpty()) {
                    throw file.error("names no terminals");
                }
                sets.computeIfAbsent(file.text().replaceFirst("\\d*\\.\\w+$", ""), set -> new ArrayList<>())
                        .add(new Case(
                                input.problem(input.terminals().get(0), input.terminals(), TreeProblem.NO_BOUND),
                                row.get(1, "the optimum").number(1e-9, 1e18)));
            }
        }
        if (sets.isEmpty()) {
            throw table.error("no row starts with the name of a .stp file");
        }
        return sets;
    }

    /** Searches as the tree command does by default, without knowing the optimum. */
    private static List<String> quality(String set, List<Case> cases, TreeMode mode) {
        int optimal = 0;
        double excess = 0;
        double slowestMs = 0;
        for (Case one : cases) {
            TreeRun run = TreeRun.search(one.problem, mode, BuiltInModes.DEFAULTS, 1, TreeRun.Limits.DEFAULT);
            optimal += run.tree().cost() <= one.costWithin(0) ? 1 : 0;
            excess += run.tree().cost() / one.optimum - 1;
            slowestMs = Math.max(slowestMs, run.found().ms());
        }
        return List.of(
                set,
                mode.toString(),
                String.valueOf(cases.size()),
                String.valueOf(optimal),
                String.format("%.2f%%", 100 * excess / cases.size()),
                String.format("%.0f", slowestMs));
    }

    /** For each margin: the share of searches that got there, and the mean iterations and time that it took. */
    private static List<String> convergence(
            List<Case> cases, TreeMode mode, Settings settings, int seedCount, int mostIterations) {
        double[][] sums = new double[MARGINS.size()][3];
        for (Case one : cases) {
            TreeRun.Limits limits =
                    new TreeRun.Limits(Double.POSITIVE_INFINITY, mostIterations, mostIterations, one.costWithin(0));
            for (int seed = 1; seed <= seedCount; seed++) {
                TreeRun run = TreeRun.search(one.problem, mode, settings, seed, limits);
                for (int i = 0; i < sums.length; i++) {
                    double goodCost = one.costWithin(MARGINS.get(i));
                    TreeRun.Point point = run.firstAtMost(goodCost).orElse(run.last());
                    sums[i][0] += point.cost() <= goodCost ? 100 : 0;
                    sums[i][1] += point.iteration();
                    sums[i][2] += point.ms();
                }
            }
        }
        int searches = cases.size() * seedCount;
        List<String> cells = new ArrayList<>();
        for (double[] sum : sums) {
            cells.add(String.format("%.0f%%", sum[0] / searches));
            cells.add(String.format("%.1f", sum[1] / searches));
            cells.add(String.format("%.1f", sum[2] / searches));
        }
        return cells;
    }
}
