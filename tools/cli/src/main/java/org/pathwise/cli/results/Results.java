package org.pathwise.cli.results;

import java.util.List;
import org.pathwise.cli.scenario.Experiment;

/**
 * An experiment and what came of it.
 *
 * @param command the command line that repeats it
 */
public record Results(Engine engine, String command, Experiment experiment, List<Run> runs) {
    public Results {
        runs = List.copyOf(runs);
    }

    /** What carried the packets. */
    public enum Engine {
        LAB,
        SIMULATOR
    }
}
