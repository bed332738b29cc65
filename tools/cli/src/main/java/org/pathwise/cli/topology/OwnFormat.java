package org.pathwise.cli.topology;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;

/** Reads Pathwise's own format for networks, which {@link TopologyWriter} writes. */
final class OwnFormat {
    static final int VERSION = 1;

    private static final List<String> COMMON_KEYS = keys("processing", "hosts");
    private static final List<String> LINK_KEYS = keys("from", "to", "reverse");
    private static final List<String> SHORT_LINK = keys("from", "to");

    private OwnFormat() {}

    private static List<String> keys(String... first) {
        return Stream.concat(Arrays.stream(first), LinkProperties.KEYS.stream()).toList();
    }

    static TopologyDraft read(Tree map, TopologyDraft empty, Path folder, int depth) {
        map.checkFormat(VERSION);
        if (map.child("topology").isPresent()) {
            throw map.require("topology").error("this is a scenario, not a network; give it to simulate or run");
        }
        map.allow("format", "name", "base", "defaults", "all", "nodes", "links");
        TopologyDraft draft = map.child("base")
                .map(base -> Topologies.draft(base, folder, depth + 1))
                .orElse(empty);
        map.find("name").ifPresent(name -> draft.rename(name.text()));
        Tree defaults = map.section("defaults").allow(COMMON_KEYS);
        Tree all = map.section("all").allow(COMMON_KEYS);

        List<Tree> nodes = map.list("nodes");
        List<NodeDraft> added = nodes.stream().map(node -> addNode(node, draft)).toList();
        boolean declared = !draft.nodes().isEmpty();
        map.list("links").forEach(link -> addLink(link, draft, declared));
        if (nodes.stream().anyMatch(node -> node.child("longitude").isPresent())) {
            nodes.stream()
                    .filter(node -> node.child("x").isPresent())
                    .findFirst()
                    .ifPresent(node -> {
                        throw node.error("this node has x and y, but others have longitude and latitude");
                    });
            draft.placeOnGlobe();
        }

        draft.nodes().forEach(node -> equip(node, defaults));
        IntStream.range(0, nodes.size()).forEach(i -> equip(added.get(i), nodes.get(i)));
        draft.nodes().forEach(node -> equip(node, all));
        draft.fillGaps(LinkProperties.read(defaults));
        draft.override(LinkProperties.read(all));
        return draft;
    }

    private static NodeDraft addNode(Tree item, TopologyDraft draft) {
        if (item.kind() == Tree.Kind.SCALAR) {
            return draft.addNode(item.value());
        }
        item.allow("id", "name", "x", "y", "longitude", "latitude", "processing", "hosts");
        NodeDraft node =
                draft.addNode(item.find("id").or(() -> item.find("name")).orElseGet(() -> item.get("id")));
        item.find("name").ifPresent(name -> node.label(name.text()));
        if (item.findAny("longitude", "latitude").isPresent()) {
            node.at(
                    item.get("longitude").number(-180, 180),
                    item.get("latitude").number(-90, 90));
        } else if (item.findAny("x", "y").isPresent()) {
            node.at(item.get("x").number(), item.get("y").number());
        }
        return node;
    }

    private static void equip(NodeDraft node, Tree map) {
        map.find("processing").ifPresent(time -> node.processingSeconds = Units.seconds(time));
        map.child("hosts").ifPresent(hosts -> {
            if (hosts.kind() == Tree.Kind.LIST) {
                node.hosts = hosts.items().stream().map(Tree::value).toList();
            } else {
                node.hostCount(hosts.value());
            }
        });
    }

    private static void addLink(Tree item, TopologyDraft draft, boolean nodesDeclared) {
        Tree link = item.kind() == Tree.Kind.MAP ? item.allow(LINK_KEYS) : longForm(item);
        Function<Value, NodeDraft> end = nodesDeclared ? draft::node : draft::nodeOrNew;
        LinkProperties forward = LinkProperties.read(link);
        LinkProperties backward = LinkProperties.read(link.section("reverse").allow(LinkProperties.KEYS))
                .or(forward);
        draft.add(new TopologyDraft.Cable(end.apply(link.get("from")), end.apply(link.get("to")), forward, backward));
    }

    private static Tree longForm(Tree list) {
        List<Tree> items = list.items();
        if (items.size() < 2 || items.size() > SHORT_LINK.size()) {
            throw list.error(
                    "a link is [from, to], which rate, delay, queue and loss may follow, or a map of those keys");
        }
        List<Tree> entries = IntStream.range(0, items.size())
                .mapToObj(
                        i -> Tree.scalar(SHORT_LINK.get(i), items.get(i).value().text(), list.location()))
                .toList();
        return Tree.of(Tree.Kind.MAP, list.key(), list.location(), entries);
    }
}
