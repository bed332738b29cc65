package org.pathwise.cli.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An SNDlib network file, native or XML. Its records are maps with the XML form's keys.
 *
 * @param unit of capacities and demands, where the file states one
 * @param planar whether the file says that its coordinates are not geographic
 */
public record Sndlib(List<Tree> nodes, List<Tree> links, List<Tree> demands, Optional<Value> unit, boolean planar) {
    private static final Pattern WORD_BREAK = Pattern.compile("\\h+|(?=[()=])|(?<=[()=])");
    private static final Pattern SECTION = Pattern.compile("(?im)^\\h*+(NODES|DEMANDS)\\h*+\\(");

    public static boolean isNative(TextFile file) {
        String text = file.text();
        return text.startsWith("?SNDlib") || SECTION.matcher(text).find();
    }

    public static Sndlib fromXml(Tree network) {
        Tree structure = network.section("networkStructure");
        Tree nodes = structure.section("nodes");
        return new Sndlib(
                nodes.all("node"),
                structure.section("links").all("link"),
                network.section("demands").all("demand"),
                network.section("meta").findAny("unit"),
                nodes.findAny("coordinatesType")
                        .filter(type -> type.text().equalsIgnoreCase("pixel"))
                        .isPresent());
    }

    public static Sndlib fromNative(TextFile file) {
        if (!SECTION.matcher(file.text()).find()) {
            throw file.error("this SNDlib file has no nodes, links or demands; give the network, not its model");
        }
        List<Row> lines = file.words(WORD_BREAK);
        return new Sndlib(
                section(lines, "NODES").map(Sndlib::node).toList(),
                section(lines, "LINKS").map(Sndlib::link).toList(),
                section(lines, "DEMANDS").map(Sndlib::demand).toList(),
                section(lines, "META")
                        .filter(row -> row.startsWith("unit"))
                        .findFirst()
                        .flatMap(row -> row.find(2, "unit")),
                false);
    }

    /** The unit of the file's numbers. */
    public String bareUnit() {
        return unit.map(Value::text).orElse("Mbit/s");
    }

    private static Stream<Row> section(List<Row> lines, String name) {
        List<Row> rest = lines.stream()
                .dropWhile(row -> !row.startsWith(name) || !hasWord(row, 1, "(") || row.size() > 3)
                .toList();
        if (rest.isEmpty() || hasWord(rest.get(0), 2, ")")) {
            return Stream.empty();
        }
        if (rest.stream().noneMatch(row -> row.startsWith(")"))) {
            throw rest.get(0).location().error("the " + name + " section is never closed by ')'");
        }
        return rest.stream().skip(1).takeWhile(row -> !row.startsWith(")"));
    }

    private static boolean hasWord(Row row, int index, String word) {
        return row.has(index) && row.cells().get(index).equals(word);
    }

    private static Tree node(Row row) {
        if (row.size() == 1) {
            return map(row, "node", cell(row, 0, "id"));
        }
        row.expect("id ( longitude latitude )");
        return map(row, "node", cell(row, 0, "id"), map(row, "coordinates", cell(row, 2, "x"), cell(row, 3, "y")));
    }

    private static Tree link(Row row) {
        if (!hasWord(row, 1, "(")
                || !hasWord(row, 4, ")")
                || !hasWord(row, 9, "(")
                || !hasWord(row, row.size() - 1, ")")) {
            throw row.location()
                    .error("expected 'id ( source target ) capacity cost routing-cost setup-cost ( modules )'");
        }
        List<Tree> modules = new ArrayList<>();
        for (int word = 10; word < row.size() - 1; word += 2) {
            modules.add(map(row, "addModule", cell(row, word, "capacity")));
        }
        return map(
                row,
                "link",
                cell(row, 2, "source"),
                cell(row, 3, "target"),
                map(row, "preInstalledModule", cell(row, 5, "capacity")),
                Tree.of(Tree.Kind.MAP, "additionalModules", row.location(), modules));
    }

    private static Tree demand(Row row) {
        row.expect("id ( source target ) routing-unit value max-path-length");
        return map(row, "demand", cell(row, 2, "source"), cell(row, 3, "target"), cell(row, 6, "demandValue"));
    }

    private static Tree cell(Row row, int index, String key) {
        return Tree.scalar(row.get(index, key));
    }

    private static Tree map(Row row, String key, Tree... children) {
        return Tree.of(Tree.Kind.MAP, key, row.location(), List.of(children));
    }
}
