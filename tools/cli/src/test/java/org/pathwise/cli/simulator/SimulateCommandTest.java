package org.pathwise.cli.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.Invocation;
import org.pathwise.cli.input.SharedData;

class SimulateCommandTest {
    @TempDir
    Path out;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boyan-littman/lata.net",
                "topology-zoo/Ai3.graphml",
                "topology-zoo/Airtel.gml",
                "topology-zoo/DeutscheTelekom.graphml",
                "topology-zoo/Geant2012.graphml",
                "repetita/Abilene.graph"
            })
    void awkwardPublicNetworksCarryALightLoadWithoutLoss(String file) throws IOException {
        JsonNode runs = Invocation.of(
                        "simulate",
                        "--topology",
                        SharedData.file(file),
                        "--load=0.3",
                        "--duration=1",
                        "--json",
                        "--out",
                        out)
                .json()
                .get("runs");

        assertThat(runs).hasSize(3).allSatisfy(run -> {
            assertThat(run.get("delivered").asInt()).isPositive();
            assertThat(run.get("dropped").asInt()).isZero();
        });
    }

    @Test
    void antsEndCloseToShortestPathsUnderThePapersLowLoad() throws IOException {
        JsonNode runs = Invocation.of(
                        "simulate", "paper-low", "--mode=shortest-path,aco,aco-nn", "--seed=1", "--json", "--out", out)
                .json()
                .get("runs");

        double shortestMs = runs.get(0).get("meanDelayMs").asDouble();
        assertThat(runs.findValues("meanDelayMs")).allMatch(delay -> delay.asDouble() < 1.15 * shortestMs);
    }

    @ParameterizedTest
    @CsvSource({"--mode=off, cannot be simulated", "--threads=0, must be from 1"})
    void refusesWhatItCannotDo(String option, String message) {
        Invocation simulate = Invocation.of("simulate", option, "--out", out);

        assertThat(simulate.status()).isEqualTo(2);
        assertThat(simulate.err()).contains(message);
    }
}
