package org.pathwise.cli.analysis;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.report.NetworkMap;
import org.pathwise.cli.report.ReportPage;
import org.pathwise.cli.results.Json;
import org.pathwise.cli.results.Table;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** An {@link Analysis} as text, as JSON and as a report. */
final class Findings {
    private static final int JSON_FORMAT = 1;
    private static final int MOST_NAMED_BOTTLENECKS = 12;

    private final Analysis analysis;
    private final Topology topology;
    private final Optimum optimum;

    Findings(Analysis analysis) {
        this.analysis = analysis;
        topology = analysis.scenario().topology();
        optimum = analysis.optimum();
    }

    String toText() {
        return facts().stream().map(fact -> Table.printable(fact) + "\n").collect(Collectors.joining()) + "\n"
                + modes().toText();
    }

    String toJson() {
        ObjectNode root = Json.document(JSON_FORMAT)
                .put("topology", topology.name())
                .put("demands", analysis.scenario().demands().name())
                .put("offeredBitsPerSecond", analysis.offeredBps())
                .put("ceilingBitsPerSecond", analysis.ceilingBps())
                .put("ceilingLinkRates", ceilingLinkRates())
                .put("optimalMaxUtilization", optimum.maxUtilization())
                .put("lowerBound", optimum.lowerBound())
                .put("exact", optimum.exact());
        ArrayNode bottlenecks = root.putArray("bottlenecks");
        optimum.bottlenecks().forEach(link -> fill(bottlenecks.addObject(), link));
        ArrayNode modes = root.putArray("modes");
        for (Outcome outcome : analysis.outcomes()) {
            ObjectNode mode = modes.addObject()
                    .put("mode", outcome.choice().mode())
                    .put("label", outcome.choice().label())
                    .put("maxUtilization", outcome.maxUtilization())
                    .put("meanHops", outcome.meanHops())
                    .put("meanDelayMs", outcome.meanDelayMs())
                    .put("settled", outcome.settled());
            fill(mode.putObject("busiestLink"), outcome.busiestLink());
        }
        topology.assumptions().forEach(root.putArray("assumptions")::add);
        return root.toPrettyString() + "\n";
    }

    ReportPage toReport(String command) {
        ReportPage page = new ReportPage(topology.name() + ", at flow level")
                .list(facts())
                .table(modes());
        page.heading("Load on the links");
        page.figure(
                "bottlenecks", new NetworkMap("Bottlenecks", topology).highlight(optimum.bottlenecks(), "bottleneck"));
        for (Outcome outcome : analysis.outcomes()) {
            String label = outcome.choice().label();
            page.figure("map-" + label, new NetworkMap(label, topology).load(outcome.links()));
        }
        return page.heading("To repeat it").code(command).list(topology.assumptions());
    }

    private List<String> facts() {
        List<String> facts = new ArrayList<>();
        facts.add("Traffic: " + analysis.scenario().demands().name() + " on " + topology.name() + ", "
                + Units.formatRate(analysis.offeredBps()));
        facts.add("Ceiling: " + Units.formatRate(analysis.ceilingBps()) + ", or "
                + Units.formatNumber(ceilingLinkRates()) + " times the median link's rate");
        facts.add(
                "Best possible: the busiest link at " + (optimum.exact() ? "" : percent(optimum.lowerBound()) + "% to ")
                        + percent(optimum.maxUtilization()) + "%");
        List<Integer> bottlenecks = optimum.bottlenecks();
        int more = bottlenecks.size() - MOST_NAMED_BOTTLENECKS;
        facts.add("Bottlenecks: "
                + bottlenecks.stream()
                        .limit(MOST_NAMED_BOTTLENECKS)
                        .map(this::name)
                        .collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : ""));
        if (!analysis.scenario().events().isEmpty()
                || !analysis.scenario().groups().isEmpty()) {
            facts.add("Left out: the scenario's events and multicast groups");
        }
        return facts;
    }

    private Table modes() {
        return new Table(
                List.of("Mode", "Busiest link (%)", "To the best", "Hops", "Delay (ms)", "Routes", "Busiest"),
                analysis.outcomes().stream()
                        .map(outcome -> List.of(
                                outcome.choice().label(),
                                percent(outcome.maxUtilization()),
                                String.format(
                                        Locale.ROOT, "%.2f×", outcome.maxUtilization() / optimum.maxUtilization()),
                                String.format(Locale.ROOT, "%.2f", outcome.meanHops()),
                                String.format(Locale.ROOT, "%.1f", outcome.meanDelayMs()),
                                outcome.settled() ? "settled" : "moving",
                                name(outcome.busiestLink())))
                        .toList());
    }

    private double ceilingLinkRates() {
        return analysis.ceilingBps() / topology.medianBitsPerSecond();
    }

    private void fill(ObjectNode json, int number) {
        Link link = topology.links().get(number);
        json.put("link", number)
                .put("from", topology.nodes().get(link.from()).id())
                .put("to", topology.nodes().get(link.to()).id());
    }

    private String name(int number) {
        Link link = topology.links().get(number);
        List<Integer> parallel = IntStream.range(0, topology.links().size())
                .filter(other -> topology.links().get(other).from() == link.from()
                        && topology.links().get(other).to() == link.to())
                .boxed()
                .toList();
        return topology.nodes().get(link.from()).name() + " → "
                + topology.nodes().get(link.to()).name()
                + (parallel.size() > 1 ? " (parallel " + (parallel.indexOf(number) + 1) + ")" : "");
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f", 100 * share);
    }
}
