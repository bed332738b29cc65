package org.pathwise.cli.paper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathwise.cli.Invocation;

class PaperCommandTest {
    @TempDir
    Path folder;

    @Test
    void reproducesThePapersMainClaimsAndDrawsItsFigures() throws IOException {
        Invocation paper = paper("--mode=shortest-path,bellman-ford,q-routing,td", "--seed=1-3");

        assertThat(verdicts(paper))
                .containsEntry("Under low load, the learners end close to shortest path", true)
                .containsEntry("Under low load, td learns faster than q-routing", true)
                .containsEntry("Under low load, td learns faster than bellman-ford", false)
                .containsEntry("Under high load, shortest path jams", true)
                .containsEntry("Under high load, the learners settle", true)
                .containsEntry("Under high load, td settles in almost half the time of q-routing", true)
                .containsEntry("When the load falls, td returns to minimum routes", true)
                .containsEntry("When the load falls, q-routing does not return to minimum routes", true);
        List<String> series = Files.readAllLines(folder.resolve("out/series.csv"));
        assertThat(series.get(0)).isEqualTo("experiment,mode,time,load,meanDelay,meanHops,delivered");
        assertThat(series.stream().skip(1).map(row -> row.split(",")[0]).distinct())
                .containsExactly("low", "high", "varying", "ramp", "rewire-low", "rewire-high");
        assertThat(series).anyMatch(row -> row.matches("varying,td,5000,12,\\d+\\.\\d+,5\\.\\d+,1\\d\\d\\d.*"));
        assertThat(folder.resolve("out/report.html")).content().contains("not reproduced");
        for (String figure : List.of("4", "5", "6", "7", "8", "10", "11")) {
            assertThat(folder.resolve("out/figures/figure-" + figure + ".svg"))
                    .content()
                    .contains("q-routing");
        }
    }

    @Test
    void aVerdictFollowsTheRuns() throws IOException {
        Invocation paper = paper("--mode=td", "--set=exploration=0.2", "--seed=1");

        assertThat(verdicts(paper))
                .containsEntry("When the load falls, td returns to minimum routes", false)
                .doesNotContainKey("Under high load, shortest path jams");
    }

    @Test
    void aMistypedModeMakesNoFolder() {
        Invocation paper = paper("--mode=q-ruoting");

        assertThat(paper.status()).isEqualTo(2);
        assertThat(paper.err()).contains("q-routing");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private Invocation paper(String... options) {
        return Invocation.of(
                Stream.concat(Stream.of("paper", "--json", "--out=" + folder.resolve("out")), Stream.of(options))
                        .toArray());
    }

    private Map<String, Boolean> verdicts(Invocation paper) throws IOException {
        Map<String, Boolean> verdicts = new HashMap<>();
        for (JsonNode claim : paper.json().get("claims")) {
            verdicts.put(claim.get("claim").asText(), claim.get("reproduced").asBoolean());
        }
        return verdicts;
    }
}
