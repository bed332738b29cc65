package org.pathwise.cli.describe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathwise.cli.Main;

class TopologyCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int run(String... args) {
        return Main.execute(new PrintWriter(out), new PrintWriter(err), args);
    }

    private String write(String text) throws IOException {
        return Files.writeString(folder.resolve("net.csv"), text).toString();
    }

    @Test
    void countsParallelLinksButNotSelfLoops() throws IOException {
        assertThat(run("topology", write("from,to\np,q\nq,p\np,p\nr,s"), "--json"))
                .isZero();

        JsonNode json = new ObjectMapper().readTree(out.toString());
        assertThat(json.get("nodes").asInt()).isEqualTo(4);
        assertThat(json.get("links").asInt()).isEqualTo(3);
        assertThat(json.get("components").asInt()).isEqualTo(2);
    }

    @Test
    void describesTheGrid() {
        assertThat(run("topology", "grid6x6")).isZero();
        assertThat(out.toString()).contains("4.835 hops on average", "1 Mbit/s");
    }

    @Test
    void drawsNamesAsText() throws IOException {
        Path drawing = folder.resolve("net.svg");

        assertThat(run("topology", write("from,to\n<img src=x>,Köln"), "--draw", drawing.toString()))
                .isZero();
        assertThat(Files.readString(drawing)).contains("&lt;img src=x", "Köln").doesNotContain("<img");
    }

    @Test
    void neverDrawsOverAnInput() throws IOException {
        String input = write("from,to\np,q");

        assertThat(run("topology", "--draw", input, "ring:3")).isEqualTo(2);
        assertThat(err.toString()).contains("must end in .svg");
        assertThat(Path.of(input)).hasContent("from,to\np,q");
    }

    @Test
    void givesOnosEachDirectionsCapacityInMegabits() throws IOException {
        assertThat(run("topology", "line:2,rate=500kbit/s", "--to", "onos")).isZero();

        JsonNode links = new ObjectMapper().readTree(out.toString()).get("links");
        assertThat(links.fieldNames())
                .toIterable()
                .containsExactly(
                        "of:0000000000000001/2-of:0000000000000002/2", "of:0000000000000002/2-of:0000000000000001/2");
        assertThat(links.findValues("bandwidth")).extracting(JsonNode::asDouble).containsExactly(0.5, 0.5);
    }

    @Test
    void badInputIsOneLineAndStatusTwo() throws IOException {
        assertThat(run("topology", write("from,to,rate\np,q,fast"))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("net.csv:2: rate 'fast' is not a number");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void keepsAnEarlierDrawingThatDiffers() throws IOException {
        Path drawing = Files.writeString(folder.resolve("net.svg"), "earlier");

        assertThat(run("topology", "ring:3", "--draw", drawing.toString())).isZero();
        assertThat(run("topology", "ring:3", "--draw", drawing.toString())).isZero();

        assertThat(folder.resolve("previous/net.svg")).hasContent("earlier");
        assertThat(drawing).content().contains("<svg");
        assertThat(err.toString()).hasLineCount(1).contains("previous");
    }
}
