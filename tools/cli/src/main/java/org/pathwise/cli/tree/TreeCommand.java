package org.pathwise.cli.tree;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.report.SvgFile;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.topology.Names;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.ants.AntRules;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.TreeMode;
import org.pathwise.routing.multicast.TreeProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds a multicast tree, and shows it. */
@Command(
        name = "tree",
        description = "Find the cheapest multicast tree.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise tree b01.stp",
            "  tools/pathwise tree ant-sample --source r --receivers u,t --draw tree.svg",
            "  tools/pathwise tree grid6x6 --source 7 --receivers 4,11,24,35 --delay-bound 90ms",
            "  tools/pathwise tree c05.stp --mode aco-nn,aco,shortest-path --no-local-search --out trees"
        })
public final class TreeCommand implements Callable<Integer> {
    private static final List<String> PARAMETERS = Stream.of(
                    AntRules.PARAMETERS, List.of(TreeMode.ANTS, TreeMode.LOCAL_SEARCH), LinkCostModel.PARAMETERS)
            .flatMap(List::stream)
            .map(Parameter::name)
            .toList();

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME|FILE", description = "A SteinLib .stp file, or any network.")
    String network;

    @Option(names = "--source", paramLabel = "NODE", description = "The sender (default: a file's first terminal).")
    @Nullable
    String source;

    @Option(
            names = "--receivers",
            paramLabel = "A,B",
            split = ",",
            description = "The nodes to reach, or all (default: a file's terminals).")
    List<String> receivers = new ArrayList<>();

    @Option(
            names = "--delay-bound",
            paramLabel = "TIME",
            description = "The longest delay to a receiver, such as 40ms.")
    @Nullable
    String delayBound;

    @Option(
            names = "--mode",
            paramLabel = "A,B",
            split = ",",
            description = "aco-nn (the default), aco or shortest-path. The first one's tree is printed.")
    List<String> modes = new ArrayList<>();

    @Option(names = "--no-local-search", description = "Leave the ants' trees as they are, as the paper does.")
    boolean noLocalSearch;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A parameter of the ants or of the link cost.")
    List<String> assignments = new ArrayList<>();

    @Option(
            names = {"--time", "--duration"},
            paramLabel = "SECONDS",
            description = "How long to search (default: 2, or until 300 iterations have found nothing).")
    @Nullable
    String time;

    @Option(names = "--iterations", paramLabel = "N", description = "Search for this many iterations instead.")
    @Nullable
    String iterations;

    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1).")
    long seed = 1;

    @Option(names = "--draw", paramLabel = "FILE.svg", description = "Draw the tree.")
    @Nullable
    String drawing;

    @Option(names = "--convergence", paramLabel = "FILE.svg", description = "Draw the best cost over the iterations.")
    @Nullable
    String convergence;

    @Option(names = "--out", paramLabel = "DIR", description = "Write a report with both figures.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Settings settings = settings();
        TreeRun.Limits limits = limits();
        List<TreeMode> chosen = modes.isEmpty()
                ? List.of(TreeMode.ACO_NN)
                : modes.stream()
                        .map(name -> Value.ofOption("--mode", name).oneOf(TreeMode.class))
                        .distinct()
                        .toList();
        SvgFile mapFile = drawing == null ? null : SvgFile.of("--draw", drawing);
        SvgFile chartFile = convergence == null ? null : SvgFile.of("--convergence", convergence);
        TreeInput input = TreeInput.load(network, settings);
        TreeProblem problem = problem(input, settings);
        input.topology().assumptions().forEach(err::println);

        TreeViews views = new TreeViews(
                input,
                chosen.stream()
                        .map(mode -> TreeRun.search(problem, mode, settings, seed, limits))
                        .toList());
        spec.commandLine().getOut().print(json ? views.toJson().toPrettyString() + "\n" : views.toText());
        views.warnings().forEach(err::println);
        if (mapFile != null) {
            mapFile.write(views.map(views.runs().get(0)), err::println);
        }
        if (chartFile != null) {
            chartFile.write(views.convergence(), err::println);
        }
        if (out != null) {
            try (OutputFolder folder = OutputFolder.open(out, "tree", err::println)) {
                views.report().write(folder);
            }
        }
        return 0;
    }

    private Settings settings() {
        Settings settings = BuiltInModes.DEFAULTS.with(TreeMode.LOCAL_SEARCH.name(), String.valueOf(!noLocalSearch));
        for (String assignment : assignments) {
            String[] pair = assignment.split("=", 2);
            if (pair.length < 2) {
                throw Value.ofOption("--set", assignment).error("must be NAME=VALUE");
            }
            try {
                settings = settings.with(Value.ofOption("--set", pair[0]).oneOf(PARAMETERS), pair[1]);
            } catch (IllegalArgumentException e) {
                throw new BadInputException("--set: " + e.getMessage());
            }
        }
        return settings;
    }

    private TreeRun.Limits limits() {
        if (time == null && iterations == null) {
            return TreeRun.Limits.DEFAULT;
        }
        return new TreeRun.Limits(
                time == null ? Double.POSITIVE_INFINITY : Units.seconds(Value.ofOption("--time", time), "s"),
                iterations == null
                        ? Integer.MAX_VALUE
                        : Value.ofOption("--iterations", iterations).integer(1, Integer.MAX_VALUE),
                Integer.MAX_VALUE,
                0);
    }

    private TreeProblem problem(TreeInput input, Settings settings) {
        if (input.terminals().isEmpty() && (source == null || receivers.isEmpty())) {
            throw new BadInputException(network + " names no terminals: give --source and --receivers");
        }
        Names names = new Names(input.topology());
        int root = source == null ? input.terminals().get(0) : names.place(Value.ofOption("--source", source));
        List<Integer> wanted = receivers.isEmpty() ? input.terminals() : new ArrayList<>();
        for (String text : receivers) {
            Value name = Value.ofOption("--receivers", text);
            if (name.text().equalsIgnoreCase("all") && !names.isHostOrNode(name)) {
                wanted.addAll(input.allNodes());
            } else if (!name.text().isEmpty()) {
                wanted.add(names.place(name));
            }
        }
        TreeProblem problem = input.problem(root, wanted, delayBoundMs());
        int[] unreachable = TreeRun.search(problem, TreeMode.SHORTEST_PATH, settings, seed, TreeRun.Limits.DEFAULT)
                .tree()
                .unreachable();
        if (unreachable.length > 0) {
            throw new BadInputException("no path leads from "
                    + input.names(root).get(0) + " to " + TreeViews.some(input.names(unreachable)));
        }
        return problem;
    }

    private double delayBoundMs() {
        if (delayBound == null) {
            return TreeProblem.NO_BOUND;
        }
        Value bound = Value.ofOption("--delay-bound", delayBound);
        double boundMs = 1000 * Units.seconds(bound, "ms");
        if (boundMs == 0) {
            throw bound.error("must be above 0");
        }
        return boundMs;
    }
}
