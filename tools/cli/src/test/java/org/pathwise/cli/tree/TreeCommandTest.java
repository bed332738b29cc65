package org.pathwise.cli.tree;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.Main;
import org.pathwise.cli.input.SharedData;

class TreeCommandTest {
    /** Three terminals, 5 from each other and 3 from node 4. */
    private static final String STAR = """
            33D32945 STP File, STP Format Version 1.0
            SECTION Comment
            Name "star"
            END
            SECTION Graph
            Optimal 1
            Nodes 4
            Edges 6
            E 1 2 5
            E 2 3 5
            E 1 3 5
            E 1 4 3
            E 2 4 3
            E 3 4 3
            END
            SECTION Terminals
            Terminals 3
            T 1
            T 2
            T 3
            END
            EOF
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"r, 10", "v, 8", "s, 8"})
    void thePapersSampleGivesItsTrees(String source, double cost) throws IOException {
        JsonNode json = json("ant-sample", "--source", source, "--receivers", "u,t", "--mode", "aco-nn,aco");

        assertThat(json.get("cost").asDouble()).isEqualTo(cost);
        assertThat(json.at("/modes/1/cost").asDouble()).isEqualTo(cost);
        assertThat(json.at("/edges/0/0").asText()).isEqualTo(source);
    }

    @Test
    void findsTheOptimumOfEachInstanceOfSteinLibsSetB() throws IOException {
        List<String> rows = Files.readAllLines(SharedData.file("steinlib/optima.csv")).stream()
                .filter(row -> row.startsWith("b"))
                .toList();
        assertThat(rows).hasSize(18);
        for (String row : rows) {
            String[] cells = row.split(",");
            JsonNode json = json(SharedData.file("steinlib/" + cells[0]).toString(), "--iterations", "20");
            assertThat(json.get("cost").asText()).as(cells[0]).isEqualTo(cells[1]);
        }
    }

    @Test
    void readsAFileHoweverItWasSaved() throws IOException {
        for (String text : List.of(
                STAR,
                "\uFEFF" + STAR.replace("\n", "\r\n\r\n"),
                STAR.toLowerCase(Locale.ROOT).replace(' ', '\t'),
                STAR.replace("4 3", "4 3,0"))) {
            JsonNode json = json(write(text));
            assertThat(json.get("cost").asInt()).isEqualTo(9);
            assertThat(json.get("edges")).map(JsonNode::toString).containsExactlyInAnyOrder("[1,4]", "[4,2]", "[4,3]");
        }
    }

    @Test
    void arcsLeadOneWayFromTheRoot() throws IOException {
        String arcs = STAR.replace("Edges", "Arcs").replace("\nE ", "\nA ").replace("T 1", "T 3\nRoot 1");

        assertThat(json(write(arcs.replace("T 2\nT 3", "T 2\nT 2"))).get("cost").asInt())
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E 1 4 3|E 1 5 3|star.stp:12: node '5' must be a whole number from 1 to 4",
                "E 1 4 3|E 1 4 -3|star.stp:12: the cost '-3' must be from 0",
                "E 1 4 3|E 1 4|star.stp:12: expected 'E from to cost'",
                "E 1 4 3|''|star.stp:8: Edges '6' does not match the 5 lines",
                "T 3|TP 3 7|star.stp:20:",
                "Nodes 4|Nodes 2000000000|must be a whole number from 1 to 10000",
                "SECTION Graph|''|star.stp:9: this line stands outside a SECTION",
                "SECTION Terminals|SECTION Other|names no terminals"
            })
    void aFaultyFileIsRefusedWithItsLineAndCause(String good, String bad, String message) throws IOException {
        assertThat(run("tree", write(STAR.replace(good, bad)))).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }

    @Test
    void aReceiverThatNoPathReachesIsRefused() throws IOException {
        assertThat(run("tree", write(STAR.replace("Nodes 4", "Nodes 5")), "--receivers", "2,5"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("no path leads from 1 to 5");
    }

    @Test
    void aDelayBoundIsKeptAtAPriceOrReported() throws IOException {
        assertThat(json(write(STAR), "--delay-bound", "5").get("cost").asInt()).isEqualTo(10);
        assertThat(err.toString()).isEmpty();

        assertThat(json(write(STAR), "--delay-bound", "4ms").get("late").toString())
                .isEqualTo("[2,3]");
        assertThat(err.toString()).contains("No tree can meet the delay bound");
    }

    @Test
    void theWeightsPriceANetworksLinks() throws IOException {
        JsonNode json = json(
                "grid6x6",
                "--source",
                "h0",
                "--receivers",
                "all",
                "--set",
                "hopWeight=1",
                "--set",
                "bandwidthWeight=0");

        assertThat(json.get("cost").asInt()).isEqualTo(35);
    }

    @Test
    void drawsTheTreeAndItsConvergence() throws IOException {
        Path tree = folder.resolve("tree.svg");

        json(write(STAR), "--mode", "aco,shortest-path", "--draw", tree.toString(), "--out", folder.toString());

        assertThat(tree).content().contains("aco tree of cost 9");
        assertThat(folder.resolve("figures/convergence.svg")).content().contains("Iteration", "shortest-path");
    }

    @Test
    void theBenchmarkComparesWithTheOptima() throws IOException {
        write(STAR);
        Path optima = Files.writeString(folder.resolve("optima.csv"), "file,optimum\nstar.stp,9\n");

        assertThat(run("tree-bench", optima.toString(), "--seeds", "2")).isZero();
        assertThat(out.toString())
                .containsPattern("shortest-path +1 +0 +11.11%")
                .containsPattern("aco-nn +1 +1 +0.00%");
    }

    private JsonNode json(String... args) throws IOException {
        out.getBuffer().setLength(0);
        int status =
                run(Stream.concat(Stream.of("tree", "--json"), Stream.of(args)).toArray(String[]::new));
        assertThat(status).as(err.toString()).isZero();
        return new ObjectMapper().readTree(out.toString());
    }

    private int run(String... args) {
        return Main.execute(new PrintWriter(out), new PrintWriter(err), args);
    }

    private String write(String text) throws IOException {
        return Files.writeString(folder.resolve("star.stp"), text).toString();
    }
}
