package org.pathwise.cli.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.topology.Topologies;

/** What users copy from must be readable. */
class ExamplesTest {
    private static final Pattern YAML_BLOCK = Pattern.compile("(?s)```yaml\n(.*?)```");

    private static List<String> examplesIn(String page) throws IOException {
        return YAML_BLOCK
                .matcher(Files.readString(Path.of("../../docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    static List<String> documentedScenarios() throws IOException {
        return examplesIn("scenarios.md");
    }

    static List<String> documentedNetworks() throws IOException {
        return examplesIn("topologies.md");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("documentedScenarios")
    void aDocumentedScenarioHasTraffic(String yaml, @TempDir Path folder) throws IOException {
        Scenario scenario = ScenarioReader.load(
                Files.writeString(folder.resolve("s.yaml"), yaml).toString());

        assertThat(scenario.resolve((topology, demands) -> 1)
                        .phaseAt(0)
                        .demands()
                        .flows())
                .isNotEmpty();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("documentedNetworks")
    void aDocumentedNetworkIsConnected(String yaml) {
        assertThat(Topologies.read(TextFile.of("n.yaml", yaml)).componentCount())
                .isOne();
    }
}
