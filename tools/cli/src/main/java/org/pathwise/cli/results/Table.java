package org.pathwise.cli.results;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of text under headings, for the terminal and the report alike. */
public record Table(List<String> headings, List<List<String>> rows) {
    public Table {
        headings = List.copyOf(headings);
        rows = rows.stream().map(List::copyOf).toList();
    }

    /** Whether a column holds figures, which are set flush right. */
    public boolean numeric(int column) {
        return column > 0
                && rows.stream().allMatch(row -> row.get(column).matches("(> )?[-+]?[\\d.,]*( ± [\\d.]+)?[%x×]?"));
    }

    /** Aligned columns, each line ended. */
    public String toText() {
        List<List<String>> lines = Stream.concat(Stream.of(headings), rows.stream())
                .map(row -> row.stream().map(Table::printable).toList())
                .toList();
        String format = IntStream.range(0, headings.size())
                .mapToObj(column -> {
                    int width = lines.stream()
                            .mapToInt(line -> line.get(column).length())
                            .max()
                            .orElse(0);
                    return (numeric(column) ? "%" : "%-") + Math.max(1, width) + "s";
                })
                .collect(Collectors.joining("  "));
        return lines.stream()
                .map(line -> String.format(format, line.toArray()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** Names come from users' files, and must not steer the terminal. */
    public static String printable(String cell) {
        return cell.replaceAll("\\p{Cc}", " ");
    }
}
