package org.pathwise.onos.console;

import static org.pathwise.onos.console.Table.number;
import static org.pathwise.onos.console.Table.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pathwise.routing.mode.Modes;

/** The app's answers as text for people. {@code topology} gives the names of the switches. */
final class Layouts {
    private static final double PERCENT = 100;
    private static final double MEGA = 1e-6;

    private Layouts() {}

    static String status(JsonNode status) {
        StringBuilder lines = new StringBuilder();
        status.fields().forEachRemaining(field -> {
            if (field.getValue().isValueNode()) {
                lines.append(String.format("%-13s %s%n", field.getKey(), text(field.getValue())));
            }
        });
        status.get("warnings").forEach(warning -> lines.append("warning: " + text(warning) + "\n"));
        return lines.toString().stripTrailing();
    }

    static String links(JsonNode answer) {
        Table table = new Table(
                ">link",
                "from",
                "to",
                "state",
                ">Mbit/s",
                "capacity is",
                ">load %",
                ">prop. ms",
                ">queue ms",
                ">loss %",
                ">drops");
        for (JsonNode link : answer.get("links")) {
            table.row(
                    link.get("link"),
                    text(link.get("from")),
                    text(link.get("to")),
                    state(link),
                    number(link.get("capacityBps"), MEGA, 2),
                    text(link.get("capacitySource")),
                    number(link.get("utilization"), PERCENT, 0),
                    number(link.get("propagationMs"), 1, 1),
                    number(link.get("queueMs"), 1, 1),
                    number(link.get("lossRatio"), PERCENT, 1),
                    link.get("droppedPackets"));
        }
        return table.toString();
    }

    static String routes(JsonNode answer, JsonNode topology) {
        Table table = new Table("destination", "switch", "from host", "next hops");
        for (JsonNode route : answer.get("routes")) {
            String destination = name(route.get("destination"), topology);
            String at = name(route.get("switch"), topology);
            table.row(destination, at, "any", nextHops(route, topology));
            route.get("sources")
                    .forEach(
                            source -> table.row(destination, at, text(source.get("host")), nextHops(source, topology)));
        }
        return table.toString();
    }

    static String values(JsonNode answer, JsonNode topology) {
        Table table = new Table("switch", "neighbour", ">port", ">cost ms", ">value", ">share %");
        for (JsonNode at : answer.get("switches")) {
            for (JsonNode hop : at.get("candidates")) {
                JsonNode value = hop.get("value");
                table.row(
                        name(at.get("switch"), topology),
                        name(hop.get("neighbor"), topology),
                        hop.get("port"),
                        hop.get("up").asBoolean() ? number(hop.get("costMs"), 1, 1) : "down",
                        value.isNumber() ? String.format(Locale.ROOT, "%.4g", value.asDouble()) : "-",
                        number(hop.get("share"), PERCENT, 0));
            }
        }
        String meaning = text(answer.get("valueName"));
        return table
                + (meaning.isEmpty() ? "" : "\nvalue: " + meaning)
                + (answer.get("converged").asBoolean() ? "" : "\nStill learning: traffic takes shortest paths.");
    }

    static String paths(JsonNode answer, JsonNode topology) {
        Table table = new Table(">share %", ">delay ms", "switches");
        for (JsonNode path : answer.get("paths")) {
            table.row(
                    number(path.get("share"), PERCENT, 0),
                    number(path.get("delayMs"), 1, 1),
                    joined(path.get("switches"), node -> name(node, topology), " > "));
        }
        return answer.get("reachable").asBoolean() ? table.toString() : "There is no path.";
    }

    static String modes(JsonNode answer) {
        JsonNode chosen = named(answer, Modes.MODE).get("value");
        Table table = new Table("in use", "mode", "description");
        for (JsonNode mode : answer.get("modes")) {
            table.row(
                    mode.get("name").equals(chosen) ? "*" : "", text(mode.get("name")), text(mode.get("description")));
        }
        return table.toString();
    }

    static String parameters(JsonNode answer) {
        Table table = new Table("name", "value", "default", "description");
        for (JsonNode parameter : answer.get("parameters")) {
            table.row(
                    text(parameter.get("name")),
                    text(parameter.get("value")),
                    text(parameter.get("default")),
                    text(parameter.get("description")));
        }
        return table.toString();
    }

    static String parameter(JsonNode answer, String name) {
        JsonNode parameter = named(answer, name);
        return name + " = " + text(parameter.get("value")) + " (" + text(parameter.get("accepted")) + ")";
    }

    private static JsonNode named(JsonNode answer, String name) {
        return Streams.stream(answer.get("parameters"))
                .filter(parameter -> parameter.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no parameter named \"" + name + "\""));
    }

    private static String state(JsonNode link) {
        if (link.get("up").asBoolean()) {
            return "up";
        }
        if (link.get("cut").asBoolean()) {
            return "cut";
        }
        return link.get("silent").asBoolean() ? "silent" : "down";
    }

    private static String nextHops(JsonNode route, JsonNode topology) {
        return joined(
                route.get("nextHops"),
                hop -> name(hop.get("neighbor"), topology) + " (port " + hop.get("port") + ") "
                        + number(hop.get("share"), PERCENT, 0) + "%",
                ", ");
    }

    static String name(JsonNode node, JsonNode topology) {
        return text(topology.get("switches").path(node.asInt()).path("name"));
    }

    private static String joined(JsonNode list, Function<JsonNode, String> element, String separator) {
        return Streams.stream(list).map(element).collect(Collectors.joining(separator));
    }
}
