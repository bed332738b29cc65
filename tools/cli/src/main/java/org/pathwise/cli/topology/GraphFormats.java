package org.pathwise.cli.topology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pathwise.cli.input.Gml;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.input.Xml;

/** Reads GraphML and GML, with the Topology Zoo's attributes and the usual names of other tools. */
final class GraphFormats {
    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "rate", List.of("rate", "bandwidth", "capacity", "bw"),
            "delay", List.of("delay", "latency"),
            "queue", List.of("queue"),
            "loss", List.of("loss"));

    private GraphFormats() {}

    static TopologyDraft fromGml(TextFile file) {
        Tree graph = Gml.read(file);
        return read(
                file,
                graph.all("node"),
                graph.all("edge"),
                graph.findAny("directed").filter(Value::isTrue).isPresent());
    }

    static TopologyDraft fromGraphml(TextFile file, Tree root) {
        List<Tree> graphs = root.all("graph");
        if (graphs.size() > 1) {
            throw graphs.get(1).error("a second graph starts here; a file holds one");
        }
        Tree graph = root.require("graph");
        graph.child("hyperedge").ifPresent(edge -> {
            throw edge.error("hyperedges are not supported");
        });
        boolean directed = graph.findAny("edgedefault")
                .filter(kind -> kind.text().equalsIgnoreCase("directed"))
                .isPresent();
        return read(file, withNamedData(root, graph, "node"), withNamedData(root, graph, "edge"), directed);
    }

    /** Gives GraphML's nodes or edges GML's shape: each data element becomes an entry under its attribute's name. */
    private static List<Tree> withNamedData(Tree root, Tree graph, String kind) {
        Map<String, String> names = new HashMap<>();
        List<Tree> defaults = new ArrayList<>();
        for (Tree key : root.all("key")) {
            String name =
                    key.findAny("attr.name").orElseGet(() -> key.get("id")).text();
            if (key.findAny("for")
                    .map(scope -> List.of(kind, "all").contains(scope.text().toLowerCase(Locale.ROOT)))
                    .orElse(true)) {
                names.put(key.get("id").text(), name);
                key.findAny("default").ifPresent(value -> defaults.add(Tree.scalar(value.part(name, value.text()))));
            }
        }
        List<Tree> elements = new ArrayList<>();
        for (Tree element : graph.all(kind)) {
            element.child("graph").ifPresent(nested -> {
                throw nested.error("graphs inside nodes are not supported; ungroup them");
            });
            List<Tree> entries = new ArrayList<>();
            element.children().stream()
                    .filter(child -> child.kind() == Tree.Kind.SCALAR)
                    .forEach(entries::add);
            for (Tree data : element.all("data")) {
                String key = data.get("key").text();
                data.findAny(Xml.TEXT)
                        .ifPresent(value ->
                                entries.add(Tree.scalar(value.part(names.getOrDefault(key, key), value.text()))));
            }
            entries.addAll(defaults);
            elements.add(Tree.of(Tree.Kind.MAP, kind, element.location(), entries));
        }
        return elements;
    }

    private static TopologyDraft read(TextFile file, List<Tree> nodes, List<Tree> edges, boolean directed) {
        TopologyDraft draft = TopologyDraft.of(file);
        boolean geographic =
                nodes.stream().anyMatch(node -> node.findAny("longitude", "lon").isPresent());
        for (Tree element : nodes) {
            NodeDraft node = draft.addNode(element.get("id"));
            element.findAny("label", "name").ifPresent(label -> node.label(label.text()));
            Tree drawing = element.child("graphics").orElse(element);
            Optional<Value> x = geographic ? element.findAny("longitude", "lon") : drawing.findAny("x");
            Optional<Value> y = geographic ? element.findAny("latitude", "lat") : drawing.findAny("y");
            if (x.isPresent() && y.isPresent() && geographic) {
                node.at(x.get().number(-180, 180), y.get().number(-90, 90));
            } else if (x.isPresent() && y.isPresent()) {
                node.at(x.get().number(), y.get().number());
            }
        }
        if (geographic) {
            draft.placeOnGlobe();
        }
        for (Tree edge : edges) {
            NodeDraft from = draft.node(edge.get("source"));
            NodeDraft to = draft.node(edge.get("target"));
            if (edge.findAny("directed").map(Value::isTrue).orElse(directed)) {
                draft.addArc(from, to, properties(edge, draft));
            } else {
                draft.addCable(from, to, properties(edge, draft));
            }
        }
        return draft;
    }

    private static LinkProperties properties(Tree edge, TopologyDraft draft) {
        Double zooRate = edge.findAny("LinkSpeedRaw")
                .map(speed -> Units.bitsPerSecond(speed, "bit/s"))
                .filter(speed -> speed >= 1)
                .orElse(null);
        return new LinkProperties(zooRate, null, null, null)
                .or(LineFormats.withMininetUnits(
                        key -> edge.findAny(
                                ATTRIBUTES.getOrDefault(key, List.of()).toArray(String[]::new)),
                        draft));
    }
}
