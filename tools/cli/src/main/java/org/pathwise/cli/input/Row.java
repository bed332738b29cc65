package org.pathwise.cli.input;

import java.util.List;
import java.util.Optional;

/**
 * The words of a line, or the cells of a table's row.
 *
 * @param decimalComma whether the file shows, somewhere, that its commas mark decimals
 */
public record Row(Location location, List<String> cells, boolean decimalComma) {
    public Row {
        cells = List.copyOf(cells);
    }

    /** "1,250" alone is ambiguous, but not in a file that also has "2,5". */
    static List<Row> withDecimalMarkSettled(List<Row> rows) {
        boolean decimalComma = rows.stream().anyMatch(row -> row.cells.stream().anyMatch(Numerals::provesDecimalComma));
        return decimalComma
                ? rows.stream()
                        .map(row -> new Row(row.location, row.cells, true))
                        .toList()
                : rows;
    }

    public int size() {
        return cells.size();
    }

    /** Whether a cell is there and is not blank. */
    public boolean has(int index) {
        return index >= 0 && index < cells.size() && !cells.get(index).isEmpty();
    }

    /** Whether the first word is a keyword, in any letter case. */
    public boolean startsWith(String keyword) {
        return cells.get(0).equalsIgnoreCase(keyword);
    }

    /** A cell that must be there; {@code label} names it in messages. */
    public Value get(int index, String label) {
        if (!has(index)) {
            throw location.error(label + " is missing");
        }
        return new Value(label, cells.get(index), location, decimalComma);
    }

    public Optional<Value> find(int index, String label) {
        return has(index) ? Optional.of(get(index, label)) : Optional.empty();
    }

    /** Refuses a line that does not have as many words as its form, such as "E from to cost". */
    public Row expect(String form) {
        if (cells.size() != form.chars().filter(letter -> letter == ' ').count() + 1) {
            throw location.error("expected '" + form + "', but found " + Value.quote(String.join(" ", cells)));
        }
        return this;
    }
}
