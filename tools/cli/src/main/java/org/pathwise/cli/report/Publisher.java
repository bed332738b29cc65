package org.pathwise.cli.report;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.pathwise.cli.results.Comparison;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.ResultFiles;
import org.pathwise.cli.results.Results;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.results.Summary;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ExperimentOptions;
import picocli.CommandLine;

/** Gives the user an experiment's results: files in the output folder, and a table or JSON on standard output. */
public final class Publisher implements Closeable {
    private final CommandLine commandLine;
    private final boolean json;
    private final OutputFolder folder;

    /** Makes the output folder. Do so before the experiment, so that a bad path wastes no run. */
    public Publisher(CommandLine commandLine, ExperimentOptions options) {
        this.commandLine = commandLine;
        json = options.json();
        folder = OutputFolder.open(
                options.out().orElse(null), commandLine.getCommandName(), commandLine.getErr()::println);
    }

    /** The command line that is running, quoted for a shell. */
    public static String command(CommandLine commandLine) {
        return commandLine.getParseResult().originalArgs().stream()
                .map(word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "tools/pathwise ", ""));
    }

    public OutputFolder folder() {
        return folder;
    }

    /** Writes the data files alone. It can be called after each run, to keep the results so far. */
    public Results save(Results.Engine engine, Experiment experiment, List<Run> runs) throws IOException {
        Results results = new Results(engine, command(commandLine), experiment, runs);
        ResultFiles.write(results, folder);
        return results;
    }

    /** Writes every file, and prints the result. */
    public void publish(Results.Engine engine, Experiment experiment, List<Run> runs) throws IOException {
        Results results = save(engine, experiment, runs);
        ExperimentReport.of(results).write(folder);
        commandLine.getOut().print(json ? Summary.toJson(results) : Comparison.toText(runs));
        commandLine.getOut().flush();
        commandLine.getErr().println("Results are in " + folder.path());
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
