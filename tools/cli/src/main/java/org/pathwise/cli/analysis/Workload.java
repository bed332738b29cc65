package org.pathwise.cli.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.scenario.Scenario;
import org.pathwise.routing.mindelay.MinDelay;
import picocli.CommandLine;

/** A benchmark's network and traffic, as the options that name them. */
public record Workload(String name, String topology, String demands) {
    private static final int FOLDER_DEPTH = 3;

    /** A name with a dot is a file in the data folder. REPETITA's demands bring the graph that lies beside them. */
    public static Optional<Workload> find(String name, Optional<Path> data) {
        if (!name.contains(".")) {
            return Optional.of(new Workload(name, name, "uniform"));
        }
        String stem = name.substring(0, name.indexOf('.'));
        return data.flatMap(folder -> search(folder, name))
                .map(file -> name.endsWith(".demands")
                        ? new Workload(
                                stem, file.resolveSibling(stem + ".graph").toString(), file.toString())
                        : new Workload(stem, file.toString(), "uniform"));
    }

    /** Under min-delay. */
    Scenario at(double load) {
        return CommandLine.populateCommand(
                        new ExperimentOptions(), "--topology=" + topology, "--demands=" + demands, "--load=" + load)
                .scenario(null, List.of(MinDelay.MODE.name()));
    }

    private static Optional<Path> search(Path folder, String name) {
        try (Stream<Path> files = Files.walk(folder, FOLDER_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.endsWith(name)).findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
