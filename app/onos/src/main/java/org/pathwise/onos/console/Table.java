package org.pathwise.onos.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Locale;
import org.apache.karaf.shell.support.table.ShellTable;

/** Karaf's table, as text. */
public final class Table {
    private final ShellTable table = new ShellTable().forceAscii();

    /** A heading that begins with {@code >} is that of a column of numbers. */
    public Table(String... headings) {
        for (String heading : headings) {
            if (heading.startsWith(">")) {
                table.column(heading.substring(1)).alignRight();
            } else {
                table.column(heading);
            }
        }
    }

    /** A value without the control characters by which a switch's name could steer the terminal. */
    public static String text(JsonNode value) {
        return value.asText().replaceAll("\\p{Cc}", "?");
    }

    /** A value times {@code scale}, or a dash if it is unknown. */
    public static String number(JsonNode value, double scale, int decimals) {
        return value.isNumber() ? String.format(Locale.ROOT, "%." + decimals + "f", value.asDouble() * scale) : "-";
    }

    public void row(Object... cells) {
        table.addRow().addContent(cells);
    }

    @Override
    public String toString() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        table.print(new PrintStream(bytes, true, UTF_8));
        return bytes.toString(UTF_8).stripTrailing();
    }
}
