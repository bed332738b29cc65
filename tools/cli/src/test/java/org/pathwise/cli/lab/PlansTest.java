package org.pathwise.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;

class PlansTest {
    private static final String LINE = "topology: {links: [[a, b], [b, c]]}\n";

    @TempDir
    Path folder;

    @Test
    void unknownCapacitiesAreKeptFromTheController() throws IOException {
        Experiment experiment = Experiments.of(folder, LINE);

        assertThat(Plans.network(experiment.topology(), experiment.events(), true)
                        .toString())
                .contains("bandwidth");
        assertThat(Plans.network(experiment.topology(), experiment.events(), false)
                        .toString())
                .doesNotContain("bandwidth");
    }

    @Test
    void onlyCablesWhoseDelayOrLossChangesAreRelayed() throws IOException {
        Experiment experiment = Experiments.of(folder, LINE + """
                events:
                  - {at: 1 s, link: [a, b], rate: 2 Mbit/s}
                  - {at: 2 s, link: [b, c], loss: 5%, direction: forward}
                """);

        assertThat(Plans.network(experiment.topology(), experiment.events(), true)
                        .at("/topology/adjustable"))
                .hasToString("[1]");
    }

    @Test
    void theOracleTurnsTheAppOffAndRoutesAcknowledgementsToo() throws IOException {
        Experiment experiment = Experiments.of(folder, LINE + "demands: [{from: h0, to: h2, tcp: 1}]");

        JsonNode plan = Plans.run(experiment, new Flows(experiment, Spacing.POISSON), ModeChoice.of("oracle"), 1);

        assertThat(plan.at("/settings/mode").asText()).isEqualTo("off");
        assertThat(plan.get("fixedRoutes").findValues("links")).hasToString("[[0,2], [3,1]]");
    }

    @Test
    void aFlowKeepsItsNumberFromOneMatrixToTheNext() throws IOException {
        Experiment experiment = Experiments.of(folder, LINE + """
                demands:
                  sequence:
                    - {at: 0 s, demands: [{from: h0, to: h1, rate: 1 kbit/s}, {from: h0, to: h2, rate: 2 kbit/s}]}
                    - {at: 5 s, demands: [{from: h0, to: h2, rate: 3 kbit/s}]}
                """);

        Flows flows = new Flows(experiment, Spacing.POISSON);

        assertThat(flows.unicast()).hasSize(2);
        assertThat(flows.leastBitsPerSecond(0, 1)).isZero();
        assertThat(flows.leastBitsPerSecond(1, 1)).isEqualTo(3000);
    }

    @Test
    void liveTrafficStartsAtTheExperimentsLoad() throws IOException {
        JsonNode live = Plans.live(Experiments.of(folder, LINE + "load: 0.5")).orElseThrow();

        assertThat(live.get("load").asDouble()).isBetween(0.4999, 0.5001);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{topology: 'ring:300', load: 1Mbit/s}|at most 250 switches",
                "{topology: 'ring:3', payload: 2000}|at most 1472 bytes",
                "{topology: 'ring:3', scale: 1000}|packets a second",
                "{topology: 'ring:3', scale: 0.001}|raise --scale",
                "{topology: 'ring:3', interval: 1 ms}|at least 0.1 s"
            })
    void whatTheLabCannotDoIsRefusedBeforeItStarts(String scenario, String limit) throws IOException {
        Experiment experiment = Experiments.of(folder, scenario);

        assertThatThrownBy(() -> LabLimits.check(experiment))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(limit);
    }
}
