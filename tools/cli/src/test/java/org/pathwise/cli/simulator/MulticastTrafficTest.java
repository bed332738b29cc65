package org.pathwise.cli.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.Main;

class MulticastTrafficTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"multicast-grid", "multicast-sample"})
    void everyMemberGetsEveryPacketOnce(String scenario) throws IOException {
        assertThat(groups(scenario)).isNotEmpty().allSatisfy(group -> {
            assertThat(group.get("expected").asInt()).isGreaterThan(100);
            assertThat(group.get("delivered")).isEqualTo(group.get("expected"));
            assertThat(group.get("duplicates").asInt()).isZero();
        });
    }

    @Test
    void aTreeThatMovesLosesLessThanHalfOfWhatTheShortestPathTreeLoses() throws IOException {
        List<JsonNode> groups = groups("multicast-congestion");

        double baseline = groups.get(0).get("lossRatio").asDouble();
        assertThat(baseline).isGreaterThan(0.05);
        assertThat(groups.get(1).get("lossRatio").asDouble()).isLessThan(baseline / 2);
        assertThat(groups.get(1).get("duplicates").asInt()).isZero();
    }

    @Test
    void deliveryResumesAfterACut() throws IOException {
        assertThat(groups("multicast-cut").get(0).get("longestGapMs").asDouble())
                .isLessThan(500);
    }

    private List<JsonNode> groups(String scenario) throws IOException {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = {"simulate", scenario, "--json", "--out", folder.toString()};
        assertThat(Main.execute(new PrintWriter(out), new PrintWriter(err), args))
                .as(err.toString())
                .isZero();
        return new ObjectMapper().readTree(out.toString()).findParents("duplicates");
    }
}
