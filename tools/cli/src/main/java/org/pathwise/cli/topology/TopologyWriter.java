package org.pathwise.cli.topology;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.cli.input.Units;

/** Writes a network in Pathwise's own format: one line for each node and each link. */
public final class TopologyWriter {
    private static final int DIGITS = 12;
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)\\w[\\w.-]*");

    private TopologyWriter() {}

    public static String toYaml(Topology topology) {
        StringBuilder yaml = new StringBuilder();
        topology.assumptions()
                .forEach(sentence -> yaml.append("# ").append(sentence).append('\n'));
        yaml.append("format: ")
                .append(OwnFormat.VERSION)
                .append("\nname: ")
                .append(quoted(topology.name()))
                .append('\n');

        Map<String, String> defaults = commonest(topology.links());
        yaml.append("defaults: ").append(flow(defaults)).append("\nnodes:\n");
        Map<Integer, List<String>> hosts = topology.hosts().stream()
                .collect(Collectors.groupingBy(Host::node, Collectors.mapping(Host::name, Collectors.toList())));
        int hostsBefore = 0;
        for (int node = 0; node < topology.nodes().size(); node++) {
            List<String> own = hosts.getOrDefault(node, List.of());
            Map<String, String> entries = entries(topology.nodes().get(node), topology.geographic());
            int first = hostsBefore;
            if (!IntStream.range(0, own.size()).allMatch(i -> own.get(i).equals("h" + (first + i)))) {
                entries.put(
                        "hosts",
                        own.stream().map(TopologyWriter::quoted).toList().toString());
            } else if (own.size() != 1) {
                entries.put("hosts", String.valueOf(own.size()));
            }
            hostsBefore += own.size();
            yaml.append("  - ").append(flow(entries)).append('\n');
        }
        yaml.append("links:\n");
        for (int cable = 0; cable < topology.cableCount(); cable++) {
            yaml.append("  - ").append(cable(topology, cable, defaults)).append('\n');
        }
        return yaml.toString();
    }

    private static Map<String, String> entries(Node node, boolean geographic) {
        Map<String, String> entries = new LinkedHashMap<>();
        entries.put("id", quoted(node.id()));
        if (!node.name().equals(node.id())) {
            entries.put("name", quoted(node.name()));
        }
        node.position().ifPresent(position -> {
            entries.put(geographic ? "longitude" : "x", number(position.x()));
            entries.put(geographic ? "latitude" : "y", number(position.y()));
        });
        if (node.processingSeconds() > 0) {
            entries.put("processing", Units.formatSeconds(node.processingSeconds(), DIGITS));
        }
        return entries;
    }

    private static String cable(Topology topology, int cable, Map<String, String> defaults) {
        Link link = topology.links().get(2 * cable);
        String from = quoted(topology.nodes().get(link.from()).id());
        String to = quoted(topology.nodes().get(link.to()).id());
        Map<String, String> forward = entries(link);
        Map<String, String> reverse = entries(topology.links().get(2 * cable + 1));
        reverse.entrySet().removeIf(forward.entrySet()::contains);
        forward.entrySet().removeIf(defaults.entrySet()::contains);
        if (!reverse.isEmpty()) {
            forward.put("reverse", flow(reverse));
        }
        return forward.isEmpty()
                ? List.of(from, to).toString()
                : "{from: " + from + ", to: " + to + ", " + flow(forward).substring(1);
    }

    private static Map<String, String> entries(Link link) {
        Map<String, String> entries = new LinkedHashMap<>();
        entries.put("rate", Units.formatRate(link.bitsPerSecond(), DIGITS));
        entries.put("delay", Units.formatSeconds(link.delaySeconds(), DIGITS));
        entries.put("queue", String.valueOf(link.queuePackets()));
        entries.put("loss", number(link.lossRatio()));
        return entries;
    }

    /** For each property, the value that most links have. */
    private static Map<String, String> commonest(List<Link> links) {
        Map<String, String> commonest = entries(LinkProperties.USUAL);
        Map<Map.Entry<String, String>, Integer> uses = new HashMap<>();
        for (Link link : links) {
            entries(link).forEach((key, value) -> {
                int count = uses.merge(Map.entry(key, value), 1, Integer::sum);
                if (count > uses.getOrDefault(Map.entry(key, commonest.getOrDefault(key, "")), 0)) {
                    commonest.put(key, value);
                }
            });
        }
        return commonest;
    }

    private static String flow(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String number(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static String quoted(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
