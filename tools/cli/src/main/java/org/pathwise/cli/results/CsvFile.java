package org.pathwise.cli.results;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A CSV file that is safe to open in a spreadsheet: text never becomes a formula, and NaN is an empty cell. */
public final class CsvFile implements Closeable {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");
    private static final MathContext DIGITS = new MathContext(7);

    private final CsvGenerator generator;

    public CsvFile(Path file, String... headings) throws IOException {
        generator = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(Files.newBufferedWriter(file));
        row((Object[]) headings);
    }

    /** Writes a row of strings and numbers. */
    public void row(Object... cells) throws IOException {
        generator.writeStartArray();
        for (Object cell : cells) {
            generator.writeString(show(cell));
        }
        generator.writeEndArray();
    }

    private static String show(Object cell) {
        if (cell instanceof Double number) {
            return Double.isFinite(number)
                    ? new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString()
                    : "";
        }
        return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell.toString();
    }

    @Override
    public void close() throws IOException {
        generator.close();
    }
}
