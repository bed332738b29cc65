package org.pathwise.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.Invocation;
import org.pathwise.cli.input.SharedData;

class AnalyzeCommandTest {
    @TempDir
    Path folder;

    @Test
    void theGridCarries7778LinkRatesOverItsTwoBridges() throws IOException {
        JsonNode result = Invocation.of("analyze", "--load=0.97", "--mode=shortest-path,ecmp,min-delay", "--json")
                .json();

        assertThat(result.get("ceilingLinkRates").asDouble()).isCloseTo(1260 / 162.0, within(1e-4));
        assertThat(result.get("optimalMaxUtilization").asDouble()).isCloseTo(0.97, within(1e-6));
        assertThat(result.get("bottlenecks"))
                .map(link -> link.get("from").asText() + "-" + link.get("to").asText())
                .containsExactlyInAnyOrder("20-21", "21-20", "32-33", "33-32");
        assertThat(result.at("/modes/0/meanHops").asDouble()).isCloseTo(4.835, within(1e-3));
        assertThat(0.97 / result.at("/modes/1/maxUtilization").asDouble()).isCloseTo(0.60, within(0.005));
        assertThat(result.at("/modes/2/maxUtilization").asDouble()).isBetween(0.9699, 1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "Abilene, .0000, 0.9000, 1.277",
        "Geant2012, .0000, 0.9000, 1.723",
        "synth50_opt_hard, '', 0.6871, 2.188"
    })
    void publicDemandsGiveTheirKnownOptimumAndEcmp(String name, String matrix, double best, double ecmp)
            throws IOException {
        JsonNode result = Invocation.of(
                        "analyze",
                        "--topology=" + SharedData.file("repetita/" + name + ".graph"),
                        "--demands=" + SharedData.file("repetita/" + name + matrix + ".demands"),
                        "--mode=ecmp",
                        "--json")
                .json();

        assertThat(result.get("optimalMaxUtilization").asDouble()).isCloseTo(best, within(1e-4));
        assertThat(result.at("/modes/0/maxUtilization").asDouble()).isCloseTo(ecmp, within(1e-3));
    }

    @Test
    void oneLinkHasTheDelayOfMD1() throws IOException {
        JsonNode result = Invocation.of("analyze", "--topology=line:2", "--load=0.8", "--mode=ecmp", "--json")
                .json();

        double serviceMs = 1242 * 8 / 1e3;
        assertThat(result.at("/modes/0/meanDelayMs").asDouble())
                .isCloseTo(serviceMs * (1 + 0.8 / (2 * 0.2)), within(0.01));
    }

    @Test
    void noModeBeatsTheOptimum() throws IOException {
        JsonNode result = Invocation.of("analyze", "--topology=waxman:12", "--demands=gravity", "--json")
                .json();

        assertThat(result.get("modes"))
                .hasSameSizeAs(AnalyzeCommand.routingModes())
                .allMatch(mode -> mode.get("maxUtilization").asDouble() >= 0.75 - 1e-6);
    }

    @Test
    void aScenarioIsAnalyzedAtItsHeaviestMoment() throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
                topology: ring:5
                load: [{at: 0s, load: 0.2}, {at: 5s, load: 0.9}, {at: 10s, load: 0.4}]
                """);

        JsonNode result =
                Invocation.of("analyze", scenario, "--mode=oracle", "--json").json();

        assertThat(result.get("optimalMaxUtilization").asDouble()).isCloseTo(0.9, within(1e-6));
    }

    @Test
    void aFolderGetsTheMapsAndTheJson() {
        Invocation result = Invocation.of("analyze", "--topology=ring:4", "--mode=ecmp", "--out", folder)
                .succeeded();

        assertThat(result.out()).contains("Best possible: the busiest link at 75.00%");
        assertThat(folder.resolve("analysis.json")).content().contains("optimalMaxUtilization");
        assertThat(folder.resolve("report.html")).content().contains("Bottlenecks");
        assertThat(folder.resolve("figures/map-ecmp.svg")).content().contains("0 → 1: 75%");
    }

    @ParameterizedTest
    @CsvSource({"--mode=off, installs no routes", "--demands=none, nothing to analyze", "--load=0, nothing to analyze"})
    void nothingToAnalyzeIsBadInput(String option, String cause) {
        Invocation result = Invocation.of("analyze", "--topology=ring:4", option);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @Test
    void tellsParallelLinksApart(@TempDir Path inputs) throws IOException {
        Path network = Files.writeString(inputs.resolve("net.yaml"), "links: [[a, b], [a, b]]");

        assertThat(Invocation.of("analyze", "--topology", network, "--mode=ecmp")
                        .succeeded()
                        .out())
                .contains("a → b (parallel 1)", "a → b (parallel 2)");
    }
}
