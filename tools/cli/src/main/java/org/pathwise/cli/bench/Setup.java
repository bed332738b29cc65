package org.pathwise.cli.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.lab.Spacing;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import picocli.CommandLine;

/**
 * A network and its traffic, on which cases run modes.
 *
 * @param name identifies it, and names the folder of its results
 */
record Setup(String name, Experiment experiment, Spacing spacing) {
    /** What {@code pathwise run} would do with this scenario and these options. */
    static Setup of(String name, @Nullable String scenario, String... options) {
        Experiment experiment = CommandLine.populateCommand(new ExperimentOptions(), options)
                .scenario(scenario, List.of(Cases.OURS))
                .resolve(Optimum::ceiling);
        return new Setup(name, experiment, Spacing.POISSON);
    }
}
