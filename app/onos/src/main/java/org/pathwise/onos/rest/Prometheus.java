package org.pathwise.onos.rest;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;

/** The status and the links in Prometheus's text format, in its base units. */
final class Prometheus {
    static final String MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private static final List<Metric> OF_STATUS = List.of(
            new Metric("ready", "ready", 1, "Whether the switches have confirmed every rule"),
            new Metric("deciding", "deciding", 1, "Whether this controller chooses the routes"),
            new Metric("switches", "switches", 1, "Connected switches"),
            new Metric("links", "links", 1, "Working directed links"),
            new Metric("hosts", "hosts", 1, "Known hosts"),
            new Metric("rules", "rules", 1, "Installed flow rules"),
            new Metric("groups", "groups", 1, "Installed groups"),
            new Metric("route_changes_total", "routeChanges", 1, "Next-hop entries changed"));

    private static final List<Metric> OF_LINK = List.of(
            new Metric("link_up", "up", 1, "Whether the link delivers"),
            new Metric("link_capacity_bytes_per_second", "capacityBps", 8, "Configured, learned or assumed capacity"),
            new Metric("link_rate_bytes_per_second", "rateBps", 8, "What the port sends"),
            new Metric("link_propagation_seconds", "propagationMs", 1e3, "Delay with an empty queue"),
            new Metric("link_queue_seconds", "queueMs", 1e3, "Wait in the port's queue"),
            new Metric("link_loss_ratio", "lossRatio", 1, "Recent share of packets lost"),
            new Metric("link_dropped_packets_total", "droppedPackets", 1, "Packets dropped by the port's queues"));

    private static final List<String> LINK_LABELS = List.of("source", "target", "from", "to");

    private Prometheus() {}

    static String text(JsonNode status, JsonNode links) {
        StringBuilder text = new StringBuilder();
        Metric mode = new Metric("mode_info", "", 1, "The routing mode");
        mode.declare(text);
        text.append(mode.name).append(labels(status, List.of("mode"))).append(" 1\n");
        for (Metric metric : OF_STATUS) {
            metric.declare(text);
            metric.sample(text, "", status);
        }
        for (Metric metric : OF_LINK) {
            metric.declare(text);
            links.get("links").forEach(link -> metric.sample(text, labels(link, LINK_LABELS), link));
        }
        return text.toString();
    }

    private static String labels(JsonNode owner, List<String> names) {
        return names.stream()
                .map(name -> name + "=\"" + escaped(owner.get(name).asText()) + "\"")
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static String escaped(String value) {
        return value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    }

    private static final class Metric {
        private final String name;
        private final String field;
        private final double fieldUnitsPerUnit;
        private final String help;

        Metric(String name, String field, double fieldUnitsPerUnit, String help) {
            this.name = "pathwise_" + name;
            this.field = field;
            this.fieldUnitsPerUnit = fieldUnitsPerUnit;
            this.help = help;
        }

        void declare(StringBuilder text) {
            String type = name.endsWith("_total") ? "counter" : "gauge";
            text.append("# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n");
        }

        void sample(StringBuilder text, String labels, JsonNode owner) {
            JsonNode value = owner.get(field);
            if (!value.isNull()) {
                text.append(name + labels + " " + value.asDouble() / fieldUnitsPerUnit + "\n");
            }
        }
    }
}
