package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.Results;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import org.pathwise.cli.scenario.ModeChoice;
import picocli.CommandLine;

/** One experiment in the lab, from boot to published results. Whatever ends it early, the finished runs are kept. */
final class Session {
    static final List<String> DEFAULT_MODES = List.of("shortest-path", "td", "min-delay");

    private final CommandLine commandLine;
    private final Experiment experiment;
    private final List<Run> runs = new ArrayList<>();

    Session(CommandLine commandLine, Experiment experiment) {
        this.commandLine = commandLine;
        this.experiment = experiment;
    }

    /** @param watched whether the user follows on the live page, where traffic goes on after the results are out */
    void conduct(ExperimentOptions options, ControllerOptions controller, boolean watched) throws IOException {
        LabLimits.check(experiment);
        PrintWriter progress = commandLine.getErr();
        experiment.topology().assumptions().forEach(progress::println);
        try (Interruption interruption = new Interruption();
                Publisher publisher = new Publisher(commandLine, options);
                Lab lab = new Lab(interruption, progress)) {
            try {
                lab.boot(experiment, controller, publisher.folder());
                if (watched) {
                    lab.openPage();
                }
                runAll(lab, publisher, interruption);
            } catch (IOException failure) {
                if (!interruption.requested()) {
                    throw failure;
                }
            } finally {
                if (!runs.isEmpty()) {
                    publisher.publish(Results.Engine.LAB, experiment, runs);
                }
            }
            Optional<ObjectNode> live = watched ? Plans.live(experiment) : Optional.empty();
            if (live.isPresent() && !interruption.requested()) {
                progress.println("Traffic goes on, for the page's slider and controls. Ctrl-C ends it.");
                lab.keepSending(live.get());
            }
        }
    }

    private void runAll(Lab lab, Publisher publisher, Interruption interruption) throws IOException {
        int total = experiment.seeds().size() * experiment.modes().size();
        // Seed by seed, so that an interrupted experiment still compares the modes.
        for (long seed : experiment.seeds()) {
            for (ModeChoice choice : experiment.modes()) {
                if (interruption.requested()) {
                    return;
                }
                String title = String.format("[%d/%d] %s, seed %d", runs.size() + 1, total, choice.label(), seed);
                Run run = lab.run(title, experiment, Spacing.POISSON, choice, seed)
                        .run();
                if (interruption.requested() && run.afterWarmup().seconds() == 0) {
                    return;
                }
                runs.add(run);
                publisher.save(Results.Engine.LAB, experiment, runs);
            }
        }
    }
}
