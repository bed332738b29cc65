package org.pathwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pathwise.cli.results.Json;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.Table;

/** The figures so far: a row for each, and a column for each seed. */
final class Scorecard {
    private static final int FORMAT = 1;

    private record Row(String benchCase, String figure) {}

    private final List<Long> seeds;
    private final Map<Row, Map<Long, Figure>> rows = new LinkedHashMap<>();
    private final String command;
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    Scorecard(List<Long> seeds, String command) {
        this.seeds = seeds;
        this.command = command;
    }

    List<Long> seeds() {
        return seeds;
    }

    /** The result of a benchmark that has no seeds. */
    void add(String title, Table table) {
        tables.put(title, table);
    }

    void save(OutputFolder folder) throws IOException {
        Files.writeString(folder.file("bench.json"), toJson());
    }

    void add(String benchCase, long seed, List<Figure> figures) {
        for (Figure figure : figures) {
            rows.computeIfAbsent(new Row(benchCase, figure.name()), row -> new LinkedHashMap<>())
                    .put(seed, figure);
        }
    }

    void note(String note) {
        notes.add(note);
    }

    String toText() {
        List<String> headings = new ArrayList<>(List.of("Case", "Figure", "Target"));
        seeds.forEach(seed -> headings.add("Seed " + seed));
        headings.add("Met");
        List<List<String>> lines = new ArrayList<>();
        rows.forEach((row, bySeed) -> {
            Figure first = bySeed.values().iterator().next();
            if (first.bound() != Figure.Bound.DETAIL) {
                List<String> cells = new ArrayList<>(List.of(row.benchCase(), row.figure(), first.targetText()));
                seeds.forEach(seed -> cells.add(
                        bySeed.containsKey(seed) ? show(bySeed.get(seed).value()) : "-"));
                cells.add(!first.hasTarget() ? "" : isMet(bySeed) ? "yes" : "NO");
                lines.add(cells);
            }
        });
        StringBuilder text = new StringBuilder(lines.isEmpty() ? "" : new Table(headings, lines).toText());
        notes.forEach(note -> text.append("Note: ").append(note).append('\n'));
        tables.forEach((title, table) -> text.append(text.isEmpty() ? "" : "\n")
                .append(title)
                .append('\n')
                .append(table.toText()));
        return text.toString();
    }

    String toJson() {
        ObjectNode root = Json.document(FORMAT)
                .put("command", command)
                .put("processors", Runtime.getRuntime().availableProcessors());
        ArrayNode figures = root.putArray("figures");
        rows.forEach((row, bySeed) -> {
            Figure first = bySeed.values().iterator().next();
            ObjectNode json = figures.addObject().put("case", row.benchCase()).put("figure", row.figure());
            ObjectNode values = json.putObject("bySeed");
            bySeed.forEach((seed, figure) -> Json.put(values, seed.toString(), figure.value()));
            if (first.hasTarget()) {
                json.put(first.bound() == Figure.Bound.AT_MOST ? "atMost" : "atLeast", first.target())
                        .put("met", isMet(bySeed));
            }
        });
        notes.forEach(root.putArray("notes")::add);
        root.set("tables", new ObjectMapper().valueToTree(tables));
        return root.toPrettyString() + "\n";
    }

    private static boolean isMet(Map<Long, Figure> bySeed) {
        return bySeed.values().stream().allMatch(Figure::isMet);
    }

    private static String show(double value) {
        return Double.isFinite(value) ? String.format(Math.abs(value) < 10 ? "%.2f" : "%.1f", value) : "-";
    }
}
