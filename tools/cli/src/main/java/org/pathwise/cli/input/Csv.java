package org.pathwise.cli.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a table as spreadsheets save it: separated by commas, semicolons, tabs, bars or spaces. */
public final class Csv {
    /** Commas come last, because they also stand inside numbers. */
    private static final String SEPARATORS = "\t;|,";

    private static final int SAMPLED_LINES = 200;
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private Csv() {}

    /** The rows of the table, without blank rows, comments, a margin of blank columns or a title of single cells. */
    public static List<Row> read(TextFile file) {
        String text = file.text();
        List<Row> rows =
                separatorOf(text).map(separator -> split(file, text, separator)).orElseGet(file::words);
        List<Row> table = rows.stream()
                .dropWhile(row ->
                        row.cells().stream().filter(cell -> !cell.isEmpty()).count() < 2)
                .toList();
        if (table.isEmpty()) {
            throw file.error("no row has two or more cells");
        }
        int margin = table.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElseThrow();
        return Row.withDecimalMarkSettled(table.stream()
                .map(row -> new Row(row.location(), row.cells().subList(margin, row.size()), false))
                .toList());
    }

    /** The first separator that most lines have; failing that, the one that most have. */
    private static Optional<Character> separatorOf(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .limit(SAMPLED_LINES)
                .map(line -> QUOTED.matcher(line).replaceAll("").strip())
                .toList();
        Optional<Character> best = Optional.empty();
        long most = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            long count =
                    lines.stream().filter(line -> line.indexOf(separator) >= 0).count();
            if (count > most) {
                most = count;
                best = Optional.of(separator);
            }
        }
        return best;
    }

    private static List<Row> split(TextFile file, String text, char separator) {
        List<Row> rows = new ArrayList<>();
        ValueCount count = file.valueCount();
        int line = 1;
        try (JsonParser parser =
                new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                line = parser.currentLocation().getLineNr();
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    String cell = parser.getText().replace('\u00A0', ' ').strip();
                    count.add(cell.isEmpty() ? 0 : 1);
                    cells.add(cell);
                }
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty() && !isComment(cells)) {
                    rows.add(new Row(file.at(line), cells, false));
                }
            }
            return rows;
        } catch (JsonProcessingException e) {
            throw file.at(line).error("not valid CSV: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** "#" alone heads a column of row numbers, and "#1" is a name. */
    private static boolean isComment(List<String> cells) {
        String first = cells.get(0);
        return first.startsWith("#") && (cells.size() == 1 || !first.matches("#\\d*"));
    }
}
