package org.pathwise.cli.input;

import java.util.List;

/** The sections of REPETITA's files: a line such as {@code EDGES 28}, a line of headings, and that many rows. */
public final class Repetita {
    private static final List<String> SECTIONS = List.of("NODES", "EDGES", "DEMANDS");

    private Repetita() {}

    /** The rows of a section, each with the words of {@code form}. */
    public static List<Row> section(TextFile file, List<Row> lines, String name, String form) {
        List<Row> rest = lines.stream()
                .dropWhile(row -> !opens(row) || !row.startsWith(name))
                .toList();
        if (rest.isEmpty()) {
            throw file.error("no line says '" + name + " count', as a REPETITA file of this kind must");
        }
        List<Row> rows = rest.stream()
                .skip(1)
                .takeWhile(row -> !opens(row))
                .dropWhile(row -> row.startsWith("label"))
                .map(row -> row.expect(form))
                .toList();
        Value count = rest.get(0).get(1, name);
        if (count.integer(0, Integer.MAX_VALUE) != rows.size()) {
            throw count.error("does not match the " + rows.size() + " rows that follow");
        }
        return rows;
    }

    private static boolean opens(Row row) {
        return row.size() == 2 && SECTIONS.stream().anyMatch(row::startsWith);
    }
}
