package org.pathwise.cli.describe;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.scenario.LabScale;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.Network;

/**
 * What a user wants to know about a network before running on it.
 *
 * @param parallelLinks cables beyond the first between the same two nodes
 * @param hops of the shortest paths between all pairs of nodes that have one
 */
record Description(Topology topology, int parallelLinks, LongSummaryStatistics hops) {
    static Description of(Topology topology) {
        long pairs = topology.links().stream()
                .filter(link -> link.from() < link.to())
                .map(link -> List.of(link.from(), link.to()))
                .distinct()
                .count();
        return new Description(topology, topology.cableCount() - (int) pairs, hops(topology.network()));
    }

    /** A breadth-first search from each node. */
    private static LongSummaryStatistics hops(Network network) {
        LongSummaryStatistics all = new LongSummaryStatistics();
        int[] hops = new int[network.nodeCount()];
        int[] queue = new int[network.nodeCount()];
        for (int source = 0; source < hops.length; source++) {
            Arrays.fill(hops, -1);
            hops[source] = 0;
            queue[0] = source;
            int queued = 1;
            for (int head = 0; head < queued; head++) {
                for (int link : network.outLinks(queue[head])) {
                    int next = network.to(link);
                    if (hops[next] < 0) {
                        hops[next] = hops[queue[head]] + 1;
                        all.accept(hops[next]);
                        queue[queued++] = next;
                    }
                }
            }
        }
        return all;
    }

    String toText() {
        long placed = topology.nodes().stream()
                .filter(node -> node.position().isPresent())
                .count();
        StringBuilder text = new StringBuilder(topology.name()).append('\n');
        line(
                text,
                "Nodes",
                topology.nodes().size()
                        + (placed < topology.nodes().size() ? " (" + placed + " with coordinates)" : ""));
        line(text, "Links", topology.cableCount() + (parallelLinks > 0 ? " (" + parallelLinks + " parallel)" : ""));
        line(text, "Hosts", topology.hosts().size());
        line(text, "Parts", topology.componentCount());
        if (topology.cableCount() > 0) {
            line(
                    text,
                    "Paths",
                    Units.formatNumber(hops.getAverage()) + " hops on average, " + hops.getMax() + " at most");
            line(text, "Rates", range(Link::bitsPerSecond, Units::formatRate));
            line(text, "Delays", range(Link::delaySeconds, Units::formatSeconds));
            line(text, "Queues", range(Link::queuePackets, packets -> String.valueOf(packets.intValue())) + " packets");
        }
        if (topology.links().stream().anyMatch(link -> link.lossRatio() > 0)) {
            line(text, "Loss", range(Link::lossRatio, ratio -> Units.formatNumber(100 * ratio) + "%"));
        }
        if (scale() != 1) {
            line(text, "Scale", "run and simulate divide every rate by " + Units.formatNumber(1 / scale()));
        }
        if (!topology.assumptions().isEmpty()) {
            text.append("\nAssumed:\n");
            topology.assumptions()
                    .forEach(sentence -> text.append("  ").append(sentence).append('\n'));
        }
        return text.toString();
    }

    ObjectNode toJson(ObjectNode json) {
        json.put("name", topology.name())
                .put("nodes", topology.nodes().size())
                .put("links", topology.cableCount())
                .put("components", topology.componentCount())
                .put("hosts", topology.hosts().size())
                .put("parallelLinks", parallelLinks)
                .put("meanHops", hops.getAverage())
                .put("maxHops", Math.max(0, hops.getMax()))
                .put("labScale", scale());
        if (topology.cableCount() > 0) {
            json.put("minBitsPerSecond", over(Link::bitsPerSecond).getMin())
                    .put("maxBitsPerSecond", over(Link::bitsPerSecond).getMax())
                    .put("minDelayMs", 1e3 * over(Link::delaySeconds).getMin())
                    .put("maxDelayMs", 1e3 * over(Link::delaySeconds).getMax());
        }
        topology.assumptions().forEach(json.putArray("assumptions")::add);
        return json;
    }

    private double scale() {
        return LabScale.automatic(topology);
    }

    private static void line(StringBuilder text, String label, Object value) {
        text.append(String.format("  %-8s%s", label, value)).append('\n');
    }

    private DoubleSummaryStatistics over(ToDoubleFunction<Link> property) {
        return topology.links().stream().mapToDouble(property).summaryStatistics();
    }

    private String range(ToDoubleFunction<Link> property, Function<Double, String> format) {
        DoubleSummaryStatistics values = over(property);
        return Stream.of(values.getMin(), values.getMax())
                .map(format)
                .distinct()
                .collect(Collectors.joining(" to "));
    }
}
