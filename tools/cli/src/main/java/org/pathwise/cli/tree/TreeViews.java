package org.pathwise.cli.tree;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.pathwise.cli.report.LineChart;
import org.pathwise.cli.report.NetworkMap;
import org.pathwise.cli.report.ReportPage;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Json;
import org.pathwise.cli.results.Table;
import org.pathwise.routing.multicast.MulticastTree;
import org.pathwise.routing.multicast.TreeMode;
import org.pathwise.routing.multicast.TreeProblem;
import org.pathwise.routing.network.Network;

/** The trees of one problem as text, JSON and figures. Where only one tree is shown, it is the first. */
record TreeViews(TreeInput input, List<TreeRun> runs) {
    private static final int JSON_FORMAT = 1;

    /** Enough for any sum of whole costs, and short of the digits in which sums of fractions go astray. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final int MAX_NAMED = 8;

    String toText() {
        return edges().toText() + "\n" + costs().toText();
    }

    ObjectNode toJson() {
        ObjectNode json = describe(runs.get(0), Json.document(JSON_FORMAT));
        if (runs.size() > 1) {
            ArrayNode modes = json.putArray("modes");
            runs.forEach(run -> describe(run, modes.addObject()));
        }
        return json;
    }

    NetworkMap map(TreeRun run) {
        TreeProblem problem = run.tree().problem();
        NetworkMap map = new NetworkMap(
                        run.mode() + " tree of cost " + figure(run.tree().cost()), input.topology())
                .highlight(linksFromSource(run.tree()), "tree")
                .mark(problem.source(), NetworkMap.Role.SOURCE);
        Arrays.stream(problem.receivers()).forEach(node -> map.mark(node, NetworkMap.Role.RECEIVER));
        return map;
    }

    LineChart convergence() {
        LineChart chart = new LineChart("Convergence on " + input.topology().name(), "Iteration", "Best tree's cost");
        for (TreeRun run : runs) {
            if (run.mode() == TreeMode.SHORTEST_PATH) {
                chart.level(run.tree().cost(), run.mode().toString());
                continue;
            }
            List<Integer> iterations = new ArrayList<>();
            List<Estimate> costs = new ArrayList<>();
            for (TreeRun.Point point : run.progress()) {
                if (!costs.isEmpty() && iterations.get(costs.size() - 1) < point.iteration() - 1) {
                    iterations.add(point.iteration() - 1);
                    costs.add(costs.get(costs.size() - 1));
                }
                iterations.add(point.iteration());
                costs.add(Estimate.of(point.cost()));
            }
            double[] x = iterations.stream().mapToDouble(Integer::doubleValue).toArray();
            chart.add(run.mode().toString(), run.mode().toString(), x, costs);
        }
        return chart.logX();
    }

    ReportPage report() {
        ReportPage page = new ReportPage(
                        "Multicast trees on " + input.topology().name())
                .table(costs())
                .list(warnings())
                .figure("convergence", convergence());
        runs.forEach(run -> page.figure("tree-" + run.mode(), map(run)));
        return page.heading("Links of the " + runs.get(0).mode() + " tree").table(edges());
    }

    /** A sentence for each tree that misses the delay bound. */
    List<String> warnings() {
        return runs.stream()
                .filter(run -> run.tree().late().length > 0)
                .map(run -> (run.mode() == TreeMode.SHORTEST_PATH
                                ? "The shortest-path tree does not heed the delay bound, and misses it for "
                                : "No tree can meet the delay bound; " + run.mode() + " takes the fastest path to ")
                        + some(input.names(run.tree().late())) + ".")
                .toList();
    }

    /** A list of names that stays short. */
    static String some(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(MAX_NAMED, names.size())));
        return names.size() > MAX_NAMED ? first + " and " + (names.size() - MAX_NAMED) + " more" : first;
    }

    private Table costs() {
        return new Table(
                List.of("Mode", "Cost", "Links", "Longest delay", "Found in iteration", "Iterations", "Time (ms)"),
                runs.stream()
                        .map(run -> List.of(
                                run.mode().toString(),
                                figure(run.tree().cost()),
                                String.valueOf(run.tree().links().length),
                                figure(run.tree().maxDelayMs()),
                                String.valueOf(run.found().iteration()),
                                String.valueOf(run.last().iteration()),
                                String.format("%.0f", run.last().ms())))
                        .toList());
    }

    private Table edges() {
        MulticastTree tree = runs.get(0).tree();
        Network network = tree.problem().network();
        int[] receivers = tree.problem().receivers();
        List<List<String>> rows = new ArrayList<>();
        for (int link : linksFromSource(tree)) {
            List<String> row = new ArrayList<>(input.names(network.from(link), network.to(link)));
            row.add(figure(tree.problem().cost(link)));
            row.add(Arrays.binarySearch(receivers, network.to(link)) >= 0 ? "yes" : "");
            rows.add(row);
        }
        return new Table(List.of("From", "To", "Cost", "Receiver"), rows);
    }

    private ObjectNode describe(TreeRun run, ObjectNode json) {
        MulticastTree tree = run.tree();
        Network network = tree.problem().network();
        // Ids are all numbers or all text, so that a script can compare them with each other.
        boolean numbers =
                input.topology().nodes().stream().allMatch(node -> node.id().matches("0|[1-9]\\d{0,8}"));
        json.put("mode", run.mode().toString()).put("cost", rounded(tree.cost()));
        ArrayNode edges = json.putArray("edges");
        linksFromSource(tree).forEach(link -> addIds(edges.addArray(), numbers, network.from(link), network.to(link)));
        json.set(
                "source",
                addIds(json.arrayNode(), numbers, tree.problem().source()).get(0));
        addIds(json.putArray("receivers"), numbers, tree.problem().receivers());
        addIds(json.putArray("late"), numbers, tree.late());
        return json.put("maxDelayMs", rounded(tree.maxDelayMs()))
                .put("foundInIteration", run.found().iteration())
                .put("iterations", run.last().iteration());
    }

    private ArrayNode addIds(ArrayNode array, boolean numbers, int... nodes) {
        for (int node : nodes) {
            String id = input.topology().nodes().get(node).id();
            array.add(numbers ? array.numberNode(Integer.parseInt(id)) : array.textNode(id));
        }
        return array;
    }

    /** Each branch to its end before the next, so that a reader can follow it. */
    private static List<Integer> linksFromSource(MulticastTree tree) {
        Network network = tree.problem().network();
        List<Integer> links = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>();
        Arrays.stream(tree.linksOutOf(tree.problem().source())).forEach(waiting::push);
        while (!waiting.isEmpty()) {
            int link = waiting.pop();
            links.add(link);
            Arrays.stream(tree.linksOutOf(network.to(link))).forEach(waiting::push);
        }
        return links;
    }

    private static BigDecimal rounded(double value) {
        BigDecimal digits = new BigDecimal(value, DIGITS).stripTrailingZeros();
        return digits.setScale(Math.max(0, digits.scale()));
    }

    private static String figure(double value) {
        return rounded(value).toPlainString();
    }
}
