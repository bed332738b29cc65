package org.pathwise.cli.topology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.pathwise.cli.input.Row;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Value;

/**
 * Reads SteinLib's format: a graph with a cost on each edge, and terminals. An optimum that a file states is not read.
 */
public final class StpFormat {
    /** Sums of whole costs up to this stay exact. */
    private static final double MAX_COST = 1e11;

    private static final Set<String> UNREAD_KEYS = Set.of("optimal", "obstacles");

    /**
     * A Steiner tree problem.
     *
     * @param costs of each link of the topology; infinite against the direction of an arc
     * @param terminals the root first, where the file names one
     */
    public record Instance(Topology topology, List<Double> costs, List<Integer> terminals) {}

    private final TextFile file;
    private final TopologyDraft draft;
    private final List<Double> costs = new ArrayList<>();
    private final List<Integer> terminals = new ArrayList<>();
    private final Map<String, Value> declared = new HashMap<>();
    private final Map<String, Integer> counted = new HashMap<>();

    private StpFormat(TextFile file) {
        this.file = file;
        draft = TopologyDraft.of(file);
        String section = "";
        for (Row row : file.words()) {
            if (row.startsWith("SECTION")) {
                section = row.get(1, "the section's name").text().toLowerCase(Locale.ROOT);
            } else if (row.startsWith("END")) {
                section = "";
            } else if (row.startsWith("EOF")) {
                break;
            } else if (section.equals("graph") && !UNREAD_KEYS.contains(key(row))) {
                readGraph(row);
            } else if (section.equals("terminals") && !UNREAD_KEYS.contains(key(row))) {
                readTerminal(row);
            } else if (section.equals("coordinates") && row.startsWith("DD")) {
                node(row, 1).at(row.get(2, "x").number(), row.get(3, "y").number());
            } else if (section.isEmpty() && Set.of("e", "a", "t").contains(key(row)) && row.size() <= 4) {
                throw row.location().error("this line stands outside a SECTION");
            }
        }
        checkCounts();
    }

    public static Instance read(TextFile file) {
        StpFormat format = new StpFormat(file);
        return new Instance(
                format.draft.build(), List.copyOf(format.costs), List.copyOf(new LinkedHashSet<>(format.terminals)));
    }

    /** The graph alone, as a network to route on. */
    static TopologyDraft draft(TextFile file) {
        TopologyDraft draft = new StpFormat(file).draft;
        draft.assume("The costs and terminals of a .stp file are used by the tree command alone.");
        return draft;
    }

    private void readGraph(Row row) {
        switch (row.get(0, "the line's start").oneOf(List.of("Nodes", "Edges", "Arcs", "E", "A"))) {
            case "Nodes" -> {
                Value count = row.expect("Nodes count").get(1, "the number of nodes");
                for (int id = 1, last = count.integer(1, TopologyDraft.MAX_NODES); id <= last; id++) {
                    draft.addNode(count.part("node", String.valueOf(id)));
                }
            }
            case "Edges" -> declare("E", row.expect("Edges count"));
            case "Arcs" -> declare("A", row.expect("Arcs count"));
            case "E" -> addEdge("E", row.expect("E from to cost"));
            default -> addEdge("A", row.expect("A from to cost"));
        }
    }

    private void addEdge(String kind, Row row) {
        counted.merge(kind, 1, Integer::sum);
        NodeDraft from = node(row, 1);
        NodeDraft to = node(row, 2);
        double cost = row.get(3, "the cost").number(0, MAX_COST);
        draft.addCable(from, to, LinkProperties.UNKNOWN);
        if (from.number != to.number) {
            costs.add(cost);
            costs.add(kind.equals("E") ? cost : Double.POSITIVE_INFINITY);
        }
    }

    private void readTerminal(Row row) {
        switch (row.get(0, "the line's start").oneOf(List.of("Terminals", "Root", "T"))) {
            case "Terminals" -> declare("T", row.expect("Terminals count"));
            case "Root" -> terminals.add(0, node(row.expect("Root node"), 1).number);
            default -> {
                counted.merge("T", 1, Integer::sum);
                terminals.add(node(row.expect("T node"), 1).number);
            }
        }
    }

    private NodeDraft node(Row row, int index) {
        if (draft.nodes().isEmpty()) {
            throw row.location().error("'Nodes count' must come before any line that names a node");
        }
        return draft.nodes().get(row.get(index, "node").integer(1, draft.nodes().size()) - 1);
    }

    private void declare(String kind, Row row) {
        declared.put(kind, row.get(1, row.cells().get(0)));
    }

    /** A file that was cut short would otherwise give the tree of another problem. */
    private void checkCounts() {
        if (draft.nodes().isEmpty()) {
            throw file.error("there is no 'SECTION Graph' with a 'Nodes' line, as in SteinLib's format");
        }
        declared.forEach((kind, count) -> {
            int found = counted.getOrDefault(kind, 0);
            if (count.integer(0, Integer.MAX_VALUE) != found) {
                throw count.error("does not match the " + found + " lines that start with " + kind);
            }
        });
    }

    private static String key(Row row) {
        return row.cells().get(0).toLowerCase(Locale.ROOT);
    }
}
