package org.pathwise.cli.bench;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.lab.ControllerOptions;
import org.pathwise.cli.lab.Interruption;
import org.pathwise.cli.lab.Lab;
import org.pathwise.cli.report.Publisher;
import org.pathwise.cli.results.Comparison;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.ResultFiles;
import org.pathwise.cli.results.Results;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import picocli.CommandLine;

/** Makes the runs that cases ask for. It boots only for another network, and makes a run that cases share once. */
final class Bench implements Closeable {
    private record Key(String setup, String mode, long seed) {}

    private final CommandLine commandLine;
    private final ControllerOptions controller;
    private final Interruption interruption;
    private final OutputFolder folder;
    private final Scorecard scorecard;
    private final Map<Key, Lab.Outcome> outcomes = new HashMap<>();
    private final Map<String, List<Run>> runsBySetup = new HashMap<>();
    private final Map<String, OutputFolder> foldersBySetup = new HashMap<>();
    private List<Object> network = List.of();
    private @Nullable Lab lab;

    Bench(
            CommandLine commandLine,
            ControllerOptions controller,
            Interruption interruption,
            OutputFolder folder,
            Scorecard scorecard) {
        this.commandLine = commandLine;
        this.controller = controller;
        this.interruption = interruption;
        this.folder = folder;
        this.scorecard = scorecard;
    }

    Lab.Outcome run(Setup setup, String mode, long seed) throws IOException {
        return run(setup, ModeChoice.of(mode), seed);
    }

    Lab.Outcome run(Setup setup, ModeChoice choice, long seed) throws IOException {
        Key key = new Key(setup.name(), choice.label(), seed);
        Lab.Outcome outcome = outcomes.get(key);
        if (outcome == null) {
            String title = setup.name() + ", " + choice.label() + ", seed " + seed;
            outcome = labFor(setup.experiment()).run(title, setup.experiment(), setup.spacing(), choice, seed);
            if (interruption.requested()) {
                throw new InterruptedIOException("stopped");
            }
            outcomes.put(key, outcome);
            keep(setup, outcome.run());
        }
        return outcome;
    }

    void note(String note) {
        scorecard.note(note);
    }

    @Override
    public void close() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    private Lab labFor(Experiment experiment) throws IOException {
        List<Object> wanted =
                List.of(experiment.topology().links(), experiment.topology().hosts(), experiment.capacitiesKnown());
        if (lab == null || !wanted.equals(network)) {
            close();
            Lab fresh = new Lab(interruption, commandLine.getErr());
            lab = fresh;
            network = wanted;
            fresh.boot(experiment, controller, folder);
            return fresh;
        }
        return lab;
    }

    private void keep(Setup setup, Run run) throws IOException {
        Comparison.notes(List.of(run)).forEach(note -> scorecard.note(setup.name() + ", " + note));
        List<Run> runs = runsBySetup.computeIfAbsent(setup.name(), name -> new ArrayList<>());
        runs.add(run);
        Path path = folder.file(setup.name());
        PrintWriter progress = commandLine.getErr();
        ResultFiles.write(
                new Results(Results.Engine.LAB, Publisher.command(commandLine), setup.experiment(), runs),
                foldersBySetup.computeIfAbsent(setup.name(), name -> OutputFolder.open(path, name, progress::println)));
    }
}
