package org.pathwise.cli.simulator;

import org.pathwise.cli.input.BadInputException;
import picocli.CommandLine.Option;

/** The option {@code --threads}, as a picocli mixin. */
public final class Threads {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many runs to simulate at once (default: one for each core). Results do not change.")
    int count = Runtime.getRuntime().availableProcessors();

    public int count() {
        if (count < 1 || count > MOST) {
            throw new BadInputException("--threads must be from 1 to " + MOST + ", not " + count);
        }
        return count;
    }
}
