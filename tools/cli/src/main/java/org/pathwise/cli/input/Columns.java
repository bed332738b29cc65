package org.pathwise.cli.input;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table of pairs, from one node to another, whose columns are found by their headings. */
public final class Columns {
    public static final String FROM = "from";
    public static final String TO = "to";
    public static final String RATE = "rate";

    private static final Set<String> BLANKS = Set.of("-", "n/a", "na", "null", "none");
    private static final Map<String, String> SYNONYMS = synonyms(
            "from source src origin start a u node1 nodea switch1 fromnode sourcenode fromhost sourcehost sender",
            "to target dst dest destination end b v node2 nodeb switch2 tonode targetnode tohost receiver",
            "rate bandwidth bw capacity speed linkspeed demand traffic volume",
            "delay latency propagationdelay",
            "queue queuesize maxqueuesize buffer",
            "loss lossrate packetloss",
            "time at t",
            "tcp connections");

    /** "Rate (Mbit/s)", "delay_ms" and "delayMs" each have a name and a unit. */
    private static final Pattern WITH_UNIT = Pattern.compile(
            "(.{1,40}?)(?:\\h*[(\\[](.{1,20})[)\\]]|(?:[ _-]+(?:in )?|(?<=[a-z])(?=[A-Z]))([\\p{L}/%]{1,20}))");

    private static final Predicate<String> WHOLE_NUMBER =
            Pattern.compile("\\d+").asMatchPredicate();

    /** Where a column is, and the unit that its heading gives, if any. */
    private record Column(int index, String unit) {}

    private final Map<String, Column> columns;
    private final List<Row> rows;
    private final List<String> assumptions;

    private Columns(Map<String, Column> columns, List<Row> rows, List<String> assumptions) {
        this.columns = columns;
        this.rows = rows;
        this.assumptions = List.copyOf(assumptions);
    }

    private static Map<String, String> synonyms(String... groups) {
        Map<String, String> names = new HashMap<>();
        for (String group : groups) {
            List<String> words = List.of(group.split(" "));
            words.forEach(word -> names.put(word, words.get(0)));
        }
        return Map.copyOf(names);
    }

    /** Finds the header: the first row that names both ends. What stands above it is a title. */
    public static Optional<Columns> byHeader(List<Row> table, List<String> names) {
        for (int start = 0; start < Math.min(table.size(), 20); start++) {
            Row header = table.get(start);
            if (isHeader(header, table.subList(start + 1, table.size()))) {
                List<Row> rows = table.stream()
                        .skip(start + 1L)
                        .filter(row -> !row.cells().equals(header.cells()))
                        .toList();
                return Optional.of(under(header, rows, names));
            }
        }
        return Optional.empty();
    }

    /** Takes the columns of a table without a header in the order of their names. */
    public static Columns byPosition(List<Row> table, List<String> names) {
        refuseHalfHeader(table.get(0));
        if (isWordsOverNumbers(table.get(0), table.subList(1, table.size()))) {
            throw table.get(0)
                    .location()
                    .error("these look like headings, but none is known as 'from' or 'to'; rename them");
        }
        Map<String, Column> columns = new HashMap<>();
        names.forEach(name -> columns.put(name, new Column(columns.size(), "")));
        int width =
                Math.min(names.size(), table.stream().mapToInt(Row::size).max().orElse(0));
        checkWidth(table, names.size());
        return new Columns(
                columns,
                table,
                List.of("No row has the headings 'from' and 'to', so every row is data: "
                        + String.join(", ", names.subList(0, width)) + "."));
    }

    private static void refuseHalfHeader(Row row) {
        List<String> names = row.cells().stream()
                .filter(cell -> cell.length() > 1)
                .map(Columns::nameOf)
                .filter(name -> !name.isEmpty())
                .toList();
        if (names.size() > 1) {
            throw row.location().error("these headings lack '" + (names.contains(FROM) ? TO : FROM) + "'");
        }
    }

    private static boolean isHeader(Row row, List<Row> below) {
        List<String> names = row.cells().stream().map(Columns::nameOf).toList();
        // "a,b" is far more often a link than a header, unless other headings follow or the nodes are numbers.
        boolean onlyLetters =
                row.cells().stream().filter(cell -> !nameOf(cell).isEmpty()).allMatch(cell -> cell.length() == 1);
        boolean hasNumber = row.cells().stream().anyMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)));
        return names.contains(FROM)
                && names.contains(TO)
                && !hasNumber
                && (!onlyLetters || isWordsOverNumbers(row, below));
    }

    private static boolean isWordsOverNumbers(Row row, List<Row> below) {
        return !below.isEmpty()
                && row.cells().stream().noneMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)))
                && below.stream()
                        .allMatch(data -> data.cells().stream().limit(2).allMatch(WHOLE_NUMBER));
    }

    private static Columns under(Row header, List<Row> rows, List<String> names) {
        Map<String, Column> columns = new HashMap<>();
        List<String> ignored = new ArrayList<>();
        for (int index = 0; index < header.size(); index++) {
            String heading = header.cells().get(index);
            String name = nameOf(heading);
            if (!names.contains(name)) {
                ignored.add(Value.quote(heading));
            } else if (columns.put(name, new Column(index, unitOf(heading))) != null) {
                throw header.location().error("two columns give '" + name + "'; the second is " + Value.quote(heading));
            }
        }
        checkWidth(rows, header.size());
        boolean hasUnitsRow = !rows.isEmpty() && isUnitsRow(rows.get(0), columns);
        if (hasUnitsRow) {
            columns.replaceAll((name, column) -> rows.get(0)
                    .find(column.index, name)
                    .map(cell -> cell.text().replaceAll("[()\\[\\]]", ""))
                    .filter(unit -> !BLANKS.contains(unit))
                    .map(unit -> new Column(column.index, unit))
                    .orElse(column));
        }
        return new Columns(
                columns,
                rows.subList(hasUnitsRow ? 1 : 0, rows.size()),
                ignored.isEmpty() ? List.of() : List.of("Columns not read: " + String.join(", ", ignored) + "."));
    }

    /** A row under the headings that names neither end and holds no number. */
    private static boolean isUnitsRow(Row row, Map<String, Column> columns) {
        return columns.entrySet().stream()
                .allMatch(column -> row.find(column.getValue().index, "").stream()
                        .allMatch(cell -> !List.of(FROM, TO).contains(column.getKey())
                                && cell.text().chars().noneMatch(Character::isDigit)));
    }

    private static void checkWidth(List<Row> rows, int width) {
        for (Row row : rows) {
            if (row.size() > width) {
                throw row.location()
                        .error(row.size() + " cells, but only " + width
                                + " columns; a cell that holds the separator needs quotation marks");
            }
        }
    }

    private static String nameOf(String heading) {
        String whole = SYNONYMS.get(Spelling.key(heading));
        if (whole != null) {
            return whole;
        }
        Matcher matcher = withUnit(heading);
        String name = matcher.matches() ? SYNONYMS.getOrDefault(Spelling.key(matcher.group(1)), "") : "";
        // An end has no unit: "source city" is not the source.
        boolean isEnd = name.equals(FROM) || name.equals(TO);
        return isEnd && !Spelling.key(heading).matches(".*(id|name|node|host|switch)") ? "" : name;
    }

    /** East Asian keyboards type full-width brackets. */
    private static Matcher withUnit(String heading) {
        return WITH_UNIT.matcher(Normalizer.normalize(heading, Normalizer.Form.NFKC));
    }

    private static String unitOf(String heading) {
        Matcher matcher = withUnit(heading);
        if (SYNONYMS.containsKey(Spelling.key(heading)) || !matcher.matches()) {
            return "";
        }
        return (matcher.group(2) != null ? matcher.group(2) : matcher.group(3)).strip();
    }

    public List<Row> rows() {
        return rows;
    }

    public List<String> assumptions() {
        return assumptions;
    }

    public Value get(Row row, String name) {
        return find(row, name).orElseThrow(() -> row.location().error("'" + name + "' is missing"));
    }

    public Optional<Value> find(Row row, String name) {
        Column column = columns.get(name);
        return column == null ? Optional.empty() : row.find(column.index, name);
    }

    /** A quantity, with its heading's unit if it has none of its own. "-" and "n/a" are blanks. */
    public Optional<Value> quantity(Row row, String name) {
        String unit = columns.getOrDefault(name, new Column(-1, "")).unit;
        return find(row, name).flatMap(value -> quantity(value, unit));
    }

    /** A cell as a quantity, in {@code unit} if it has none of its own. */
    public static Optional<Value> quantity(Value cell, String unit) {
        if (BLANKS.contains(cell.text().toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        return Optional.of(Units.unitOf(cell).isEmpty() ? cell.part(cell.label(), cell.text() + " " + unit) : cell);
    }
}
