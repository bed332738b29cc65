package org.pathwise.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.Invocation;
import org.pathwise.cli.results.Estimate;
import org.xml.sax.InputSource;

class ReportTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void usersNamesStayTextInEveryFile() throws Exception {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
                name: "</title><script>alert(1)</script>"
                topology:
                  nodes: [{id: a, name: "MARKUP"}, {id: b, name: "=1+1"}, {id: c, name: "]]>&"}]
                  links: [{from: a, to: b}, {from: b, to: c}, {from: c, to: a}]
                modes: [{mode: td, label: "../MARKUP"}]
                duration: 2
                """.replace("MARKUP", MARKUP));
        Path out = folder.resolve("out");

        Invocation.of("simulate", scenario, "--out", out).succeeded();

        assertThat(out.resolve("report.html"))
                .content()
                .contains("&lt;img src=x onerror=alert(1)&gt;")
                .doesNotContain("<img", "<script", "src=\"", "href=\"http");
        assertThat(out.resolve("links.csv")).content().contains(",'=1+1,").doesNotContain(",=1+1");
        try (Stream<Path> figures = Files.list(out.resolve("figures"))) {
            List<Path> maps = figures.filter(
                            file -> file.getFileName().toString().startsWith("map-"))
                    .toList();
            assertThat(maps).hasSize(1);
            assertThat(textOf(Files.readString(maps.get(0)))).contains(MARKUP, "]]>&");
        }
    }

    @Test
    void aSweepOverSeedsGetsBandsAndAChartOfItsParameter() throws Exception {
        Invocation.of(
                        "simulate",
                        "--topology=ring:5",
                        "--mode=td",
                        "--sweep=lambda=0.5,0",
                        "--seed=1-3",
                        "--duration=2",
                        "--out",
                        folder)
                .succeeded();

        assertThat(Files.readAllLines(folder.resolve("figures/sweep-lambda-delay.csv")))
                .satisfiesExactly(
                        heading -> assertThat(heading).isEqualTo("label,mode,lambda,Mean delay (ms),margin95"),
                        first -> assertThat(first).startsWith("td,td,0,"),
                        second -> assertThat(second).startsWith("td,td,0.5,"));
        String delay = Files.readString(folder.resolve("figures/delay.svg"));
        assertThat(textOf(delay)).contains("Time (s)", "Mean delay (ms)", "td lambda=0.5");
        assertThat(delay).contains("opacity");
        assertThat(folder.resolve("report.html")).content().contains("Seeds: 1, 2, 3", "--sweep=lambda=0.5,0");
    }

    @Test
    void earlierResultsAreMovedAndNotOverwritten() throws IOException {
        Files.writeString(folder.resolve("report.html"), "mine");

        Invocation result = Invocation.of(
                        "simulate", "--topology=ring:3", "--mode=ecmp", "--duration=1", "--out", folder)
                .succeeded();

        assertThat(folder.resolve("previous/report.html")).hasContent("mine");
        assertThat(result.err()).contains("previous");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "5, 5", "NaN, NaN", "-3, 1e12", "1e-9, 2e-9", "4.835, 4.8350001", "NaN, 7"})
    void aChartOfAnyValuesIsWellFormed(double first, double second) throws Exception {
        List<Estimate> values = List.of(new Estimate(first, 1), new Estimate(second, 0));
        LineChart chart = new LineChart("a\u0000b", "x", "y").add("td", "td", new double[] {0, 1}, values);

        for (String svg :
                List.of(chart.toSvg(), chart.logY().toSvg(), chart.logX().toSvg())) {
            assertThat(textOf(svg)).contains("a b");
            assertThat(svg).doesNotContain("NaN", "Infinity").doesNotContainPattern("[xy]=\"-?\\d{6}");
        }
    }

    @Test
    void axesEndOnRoundTicks() {
        assertThat(Axis.linear(DoubleStream.of(0, 0.57).summaryStatistics(), true)
                        .ticks())
                .map(Axis::label)
                .containsExactly("0", "0.1", "0.2", "0.3", "0.4", "0.5", "0.6");
        assertThat(Axis.logarithmic(DoubleStream.of(7, 100).summaryStatistics()).ticks())
                .containsExactly(5.0, 10.0, 20.0, 50.0, 100.0);
    }

    @Test
    void aModeKeepsItsPenAndSeriesDifferWithoutColour() {
        List<Pen> pens = Pen.forModes(List.of(
                "shortest-path",
                "ecmp",
                "bellman-ford",
                "q-routing",
                "td",
                "aco",
                "aco-nn",
                "min-delay",
                "oracle",
                "mine"));

        assertThat(pens.get(4)).isEqualTo(Pen.forModes(List.of("td")).get(0));
        assertThat(pens).map(Pen::colour).doesNotHaveDuplicates();
        assertThat(pens).map(pen -> pen.dashes() + pen.marker()).doesNotHaveDuplicates();
        assertThat(Pen.forModes(Collections.nCopies(8, "td"))).map(Pen::marker).doesNotHaveDuplicates();
    }

    @Test
    void theIntervalIsStudents() {
        Estimate estimate = Estimate.of(1, 2, 3, Double.NaN);

        assertThat(estimate.mean()).isEqualTo(2);
        assertThat(estimate.margin()).isCloseTo(4.3027 / Math.sqrt(3), within(1e-3));
    }

    private static String textOf(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement()
                .getTextContent();
    }
}
