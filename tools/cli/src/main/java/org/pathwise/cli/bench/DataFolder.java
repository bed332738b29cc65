package org.pathwise.cli.bench;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;

/** The user's copies of public networks, which Pathwise may not ship. */
final class DataFolder {
    private static final int DEPTH = 6;

    /** A case cannot run, for want of a file. */
    static final class Lacking extends IOException {
        private static final long serialVersionUID = 1;

        Lacking(String name) {
            super("it needs " + name + " in the folder of --data");
        }
    }

    private final @Nullable Path folder;

    DataFolder(@Nullable Path folder) {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInputException("--data: " + folder + " is not a folder");
        }
        this.folder = folder;
    }

    Optional<Path> find(String name) throws IOException {
        if (folder == null) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(folder, DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.endsWith(name)).sorted().findFirst();
        }
    }

    Path require(String name) throws IOException {
        return find(name).orElseThrow(() -> new Lacking(name));
    }
}
