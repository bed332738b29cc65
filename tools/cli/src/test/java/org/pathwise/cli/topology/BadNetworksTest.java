package org.pathwise.cli.topology;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.TextFile;

class BadNetworksTest {
    @TempDir
    Path folder;

    private static void assertRefused(String name, String text, String message) {
        assertThatThrownBy(() -> Topologies.read(TextFile.of(name, text)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    /** A tilde stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        n.csv     | from,to,rate~~a,b,1~b,c,fast         | n.csv:4: rate 'fast' is not a number
        n.csv     | from,to,rate~a,b,2,5                 | n.csv:2: 4 cells, but only 3 columns
        n.csv     | from,to,rate~a,b,0                   | n.csv:2: rate '0' must be at least 1 bit/s
        n.csv     | from,to~a,b~c                        | n.csv:3: 'to' is missing
        n.csv     | from,to~a,b~"c,d                     | n.csv:3: not valid CSV
        n.csv     | to,rate~a,1                          | n.csv:1: these headings lack 'from'
        n.csv     | Von,Nach~1,2~2,3                     | n.csv:1: these look like headings
        n.csv     | from,to,loss~a,b,1                   | n.csv:2: loss '1' is ambiguous
        n.csv     | ~                                    | n.csv: no row has two or more cells
        n.yaml    | nodes: [a, b]~link: []               | n.yaml:2: unknown key 'link'; the nearest is 'links'
        n.yaml    | nodes: [ab, c]~links:~- [ac, c]      | n.yaml:3: from 'ac' is not a node of this network
        n.yaml    | nodes:~- a~- a                       | n.yaml:3: nodes 'a' is given to two nodes
        n.yaml    | format: 2~other: 1                   | n.yaml:1: format '2' is not supported
        n.yaml    | links: []~links: []                  | n.yaml:2: 'links' is given twice
        n.yaml    | name: a~links: [[a, b]~nodes: c: d   | n.yaml:3: not valid YAML
        n.yaml    | name: &x a~nodes: [*x]               | n.yaml:2: YAML aliases are not supported
        n.json    | {"links": [~["a", "b"]               | n.json:2: Unexpected end-of-input
        n.gml     | graph [~node [ id 0 ]~edge [         | n.gml:3: this '[' is never closed
        n.net     | 1000 0 0 0 0~2000 0 1 0              | n.net:2: the second end '1' is not a node
        n.graph   | NODES 2~label x y~a 0 0              | n.graph:1: NODES '2' does not match the 1 rows
        n.graphml | <graphml>~<graph>~</graphml>         | n.graphml:3: not valid XML
        n.txt     | ?SNDlib native format; type: model   | n.txt: this SNDlib file has no nodes, links or demands
        n.pdf     | a,b                                  | n.pdf: the name of a network's file ends in
        """)
    void namesTheFileTheLineAndTheCause(String name, String text, String message) {
        assertRefused(name, text.replace('~', '\n'), message);
    }

    @Test
    void refusesAYamlLineThatWouldTakeMinutesToRead() {
        assertRefused("n.yaml", "links: []\nname: " + "x".repeat(200_000), "n.yaml:2: this line is longer than");
    }

    @Test
    void refusesDeepNestingInEveryNestedFormat() {
        String limit = "nested deeper than the limit of 32 levels";

        assertRefused("n.yaml", "links: " + "[".repeat(50_000), limit);
        assertRefused("n.json", "{\"links\": " + "[".repeat(100_000), limit);
        assertRefused("n.gml", "graph [ " + "a [ ".repeat(100_000), limit);
        assertRefused("n.xml", "<a>".repeat(100_000), limit);
    }

    /** Each file ends in a fault, which a reader that went on to the end would report instead. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        n.csv     | from,to~    | 1,2~                          | "
        n.edges   | 0 1~        | 1 2~                          | 1
        n.yaml    | links:~     | - [1, 2]~                     | - [
        n.json    | {"links": [ | [1, 2],                       | }
        n.gml     | graph [     | edge [ source 1 target 2 ]~   | "
        n.graphml | <graphml>   | <edge source="1" target="2"/> | </graph>
        """)
    void stopsReadingAFileOfTooManyValues(String name, String start, String link, String end) {
        String text = (start + link.repeat(TextFile.MAX_VALUES / 2) + end).replace('~', '\n');

        assertRefused(name, text, name + ": the file holds more than the limit of 1000000 values");
    }

    @Test
    void neverResolvesAnEntity() throws IOException {
        Path other = Files.writeString(folder.resolve("other.dtd"), "<!ENTITY label 'from outside'>");
        String graph = "<graphml><graph><node id='a'><data key='label'>&label;</data></node></graph></graphml>";

        for (String doctype : List.of(
                "[<!ENTITY label 'x'>]",
                "[<!ENTITY label SYSTEM '" + other.toUri() + "'>]",
                "SYSTEM '" + other.toUri() + "'")) {
            assertRefused("n.graphml", "<!DOCTYPE graphml " + doctype + ">" + graph, "XML entities are never resolved");
        }
    }

    @Test
    void refusesFilesThatAreTooLargeOrNotText() throws IOException {
        Path large = Files.write(folder.resolve("large.csv"), new byte[TextFile.MAX_BYTES + 1]);
        Path latin = Files.writeString(folder.resolve("latin.csv"), "a,b\nb,Köln", StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> Topologies.load(large.toString())).hasMessageContaining("limit of 32 MiB");
        assertThatThrownBy(() -> Topologies.load(latin.toString()))
                .hasMessageContaining("latin.csv:2: this is not UTF-8");
    }

    @Test
    void refusesANetworkThatIsItsOwnBase() throws IOException {
        Path loop = Files.writeString(folder.resolve("loop.yaml"), "base: loop.yaml");

        assertThatThrownBy(() -> Topologies.load(loop.toString())).hasMessageContaining("is one its own base?");
    }
}
