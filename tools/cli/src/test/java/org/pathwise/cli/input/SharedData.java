package org.pathwise.cli.input;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Public data sets, which lie beside the repository and not in it. */
public final class SharedData {
    private static final Path FOLDER = Path.of("../../../shared/data");

    private SharedData() {}

    /** Skips the calling test where the data is absent. */
    public static Path file(String name) {
        Assumptions.assumeTrue(Files.isDirectory(FOLDER), "the public data sets are not in ../shared/data");
        return FOLDER.resolve(name);
    }
}
