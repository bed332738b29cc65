package org.pathwise.cli.topology;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pathwise.cli.input.Columns;
import org.pathwise.cli.input.Csv;
import org.pathwise.cli.input.Repetita;
import org.pathwise.cli.input.Row;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;

/** Reads the formats that have one node or link on each line. */
final class LineFormats {
    private static final List<String> EDGE_LIST_COLUMNS =
            List.of(Columns.FROM, Columns.TO, Columns.RATE, "delay", "queue", "loss");

    private LineFormats() {}

    /** Boyan and Littman's: {@code 1000 id x y 0} is a node, and {@code 2000 a b 0} a link. */
    static TopologyDraft fromBoyan(TextFile file) {
        TopologyDraft draft = TopologyDraft.of(file);
        List<Row> rows = file.words().stream()
                .dropWhile(row -> !row.startsWith("1000") && !row.startsWith("2000"))
                .toList();
        if (rows.isEmpty()) {
            throw file.error("no line starts with 1000 (a node) or 2000 (a link), as in Boyan's .net format");
        }
        for (Row row : rows) {
            if (row.startsWith("1000")) {
                draft.addNode(row.get(1, "the node"))
                        .at(row.get(2, "x").number(), row.get(3, "y").number());
            } else if (!row.startsWith("2000")) {
                throw row.get(0, "the line's start").error("must be 1000 (a node) or 2000 (a link)");
            }
        }
        rows.stream()
                .filter(row -> row.startsWith("2000"))
                .forEach(row -> draft.addCable(
                        draft.node(row.get(1, "the first end")),
                        draft.node(row.get(2, "the second end")),
                        LinkProperties.UNKNOWN));
        return draft;
    }

    static TopologyDraft fromRepetita(TextFile file) {
        TopologyDraft draft = TopologyDraft.of(file);
        List<Row> lines = file.words();
        for (Row row : Repetita.section(file, lines, "NODES", "label x y")) {
            Value label = row.get(0, "label");
            draft.addNode(label.part("node", String.valueOf(draft.nodes().size())))
                    .label(label.text())
                    .at(row.get(1, "x").number(), row.get(2, "y").number());
        }
        draft.placeOnGlobe();
        if (draft.isGeographic()) {
            // REPETITA puts nodes whose place is not known at the origin.
            draft.nodes().forEach(node -> node.position = node.position.filter(at -> at.x() != 0 || at.y() != 0));
            draft.placeOnGlobe();
        }
        for (Row row : Repetita.section(file, lines, "EDGES", "label src dest weight bw delay")) {
            LinkProperties properties = new LinkProperties(
                    LinkProperties.rate(row.get(4, "bw"), "kbit/s"),
                    Units.seconds(row.get(5, "delay"), "us"),
                    null,
                    null);
            draft.addArc(draft.node(row.get(1, "src")), draft.node(row.get(2, "dest")), properties);
        }
        draft.assume("REPETITA gives no units: rates are read as kbit/s and delays as microseconds.");
        return draft;
    }

    static TopologyDraft fromEdgeList(TextFile file) {
        TopologyDraft draft = TopologyDraft.of(file);
        List<Row> table = Csv.read(file);
        Columns columns = Columns.byHeader(table, EDGE_LIST_COLUMNS)
                .orElseGet(() -> Columns.byPosition(table, EDGE_LIST_COLUMNS));
        columns.assumptions().forEach(draft::assume);
        List<List<NodeDraft>> ends = columns.rows().stream()
                .map(row -> List.of(
                        draft.nodeOrNew(columns.get(row, Columns.FROM)), draft.nodeOrNew(columns.get(row, Columns.TO))))
                .toList();
        boolean directed = listsBothDirections(ends);
        if (directed) {
            draft.assume("Every link is listed in both directions, so each such pair of rows is one link.");
        }
        for (int i = 0; i < ends.size(); i++) {
            Row row = columns.rows().get(i);
            LinkProperties properties = withMininetUnits(key -> columns.quantity(row, key), draft);
            if (directed) {
                draft.addArc(ends.get(i).get(0), ends.get(i).get(1), properties);
            } else {
                draft.addCable(ends.get(i).get(0), ends.get(i).get(1), properties);
            }
        }
        return draft;
    }

    /** Rows between only two nodes show no such habit, and stay parallel links. */
    private static boolean listsBothDirections(List<List<NodeDraft>> ends) {
        Map<List<NodeDraft>, Long> rows = ends.stream()
                .filter(pair -> pair.get(0).number != pair.get(1).number)
                .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()));
        return rows.size() > 2
                && rows.entrySet().stream()
                        .allMatch(pair -> pair.getValue()
                                .equals(rows.get(List.of(
                                        pair.getKey().get(1), pair.getKey().get(0)))));
    }

    /** Reads a link of a format that has no units of its own. */
    static LinkProperties withMininetUnits(Function<String, Optional<Value>> values, TopologyDraft draft) {
        values.apply("rate")
                .filter(rate -> Units.unitOf(rate).isEmpty())
                .ifPresent(rate -> draft.assume("Rates without a unit are read as Mbit/s."));
        values.apply("delay")
                .filter(delay -> Units.unitOf(delay).isEmpty())
                .ifPresent(delay -> draft.assume("Delays without a unit are read as ms."));
        // Mininet counts loss in percent, so a bare 1 is as likely a little loss as a dead link.
        Optional<Value> loss =
                values.apply("loss").filter(given -> Units.unitOf(given).isEmpty());
        if (loss.isPresent() && Units.share(loss.get(), "") == 1) {
            throw loss.get().error("is ambiguous; write 1% or 100%");
        }
        return LinkProperties.read(values, "Mbit/s", "ms");
    }
}
