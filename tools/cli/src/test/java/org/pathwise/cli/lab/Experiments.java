package org.pathwise.cli.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ScenarioReader;

final class Experiments {
    private Experiments() {}

    static Experiment of(Path folder, String yaml) throws IOException {
        return ScenarioReader.load(
                        Files.writeString(folder.resolve("test.yaml"), yaml).toString())
                .resolve(Optimum::ceiling);
    }
}
