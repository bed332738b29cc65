package org.pathwise.onos.console;

import static org.pathwise.onos.console.Table.number;
import static org.pathwise.onos.console.Table.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Multicast groups as text for people. {@code topology} gives the names of the switches. */
final class GroupLayout {
    private GroupLayout() {}

    static String groups(JsonNode answer) {
        Table table = new Table("group", ">members", "sources", ">bound ms", "state");
        for (JsonNode group : answer.get("groups")) {
            boolean late = group.findValues("late").stream().anyMatch(nodes -> nodes.size() > 0);
            boolean cutOff = group.findValues("unreachable").stream().anyMatch(nodes -> nodes.size() > 0);
            table.row(
                    text(group.get("group")),
                    group.get("members").size(),
                    list(group.get("trees"), tree -> text(tree.get("source"))),
                    number(group.get("delayBoundMs"), 1, 1),
                    cutOff ? "members cut off" : late ? "bound not met" : "ok");
        }
        long refused = answer.get("refusedPackets").asLong();
        return table + (refused > 0 ? "\nwarning: too many streams, so " + refused + " packets were dropped" : "");
    }

    static String group(JsonNode group, JsonNode topology) {
        Function<JsonNode, String> name = node -> Layouts.name(node, topology);
        Table members = new Table("member", "switch", ">port", "joined by", "sources");
        for (JsonNode member : group.get("members")) {
            String listed = list(member.get("sources"), Table::text);
            boolean excluding = text(member.get("filter")).equals("exclude");
            members.row(
                    text(member.get("host")),
                    name.apply(member.get("switch")),
                    member.get("port"),
                    text(member.get("via")),
                    !excluding ? listed : listed.isEmpty() ? "all" : "all but " + listed);
        }
        StringBuilder lines = new StringBuilder(members.toString());
        if (group.get("delayBoundMs").isNumber()) {
            lines.append("\ndelay bound: " + number(group.get("delayBoundMs"), 1, 1) + " ms");
        }
        for (JsonNode tree : group.get("trees")) {
            lines.append("\ntree of " + text(tree.get("source")) + ": cost " + number(tree.get("cost"), 1, 1)
                    + ", longest delay " + number(tree.get("maxDelayMs"), 1, 1) + " ms\n  ");
            lines.append(list(tree.get("links"), link -> {
                JsonNode ends = topology.get("links").get(link.asInt());
                return name.apply(ends.get("from")) + ">" + name.apply(ends.get("to"));
            }));
            for (String fault : new String[] {"late", "unreachable"}) {
                if (tree.get(fault).size() > 0) {
                    lines.append("\n  " + fault + ": " + list(tree.get(fault), name));
                }
            }
        }
        return lines.toString();
    }

    private static String list(JsonNode items, Function<JsonNode, String> words) {
        return Streams.stream(items).map(words).collect(Collectors.joining(" "));
    }
}
