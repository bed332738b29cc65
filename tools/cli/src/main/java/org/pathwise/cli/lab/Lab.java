package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import org.pathwise.cli.results.GroupTally;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.OutputFolder;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import picocli.CommandLine;

/** A booted network and controller. Any number of runs can share it, each from empty queues and nothing learned. */
public final class Lab implements Closeable {
    /** A run's figures, and the recording behind them. */
    public record Outcome(Run run, Recording recording) {}

    private final LabProcess process = new LabProcess();
    private final Interruption interruption;
    private final PrintWriter progress;

    public Lab(Interruption interruption, PrintWriter progress) throws IOException {
        this.interruption = interruption;
        this.progress = progress;
        interruption.onRequest(process::endInput);
    }

    /**
     * Builds the experiment's network, and waits until the app routes between all its hosts.
     *
     * @param folder where the controller's logs go if the lab fails
     */
    public void boot(Experiment experiment, ControllerOptions controller, OutputFolder folder) throws IOException {
        ObjectNode plan = Plans.network(experiment.topology(), experiment.events(), experiment.capacitiesKnown());
        controller.addTo(plan);
        long startNanos = System.nanoTime();
        process.send(
                plan.put("logs", folder.file("controller-logs").toAbsolutePath().toString()));
        awaitReady();
        progress.printf("The lab is ready after %.0f s%n", (System.nanoTime() - startNanos) / 1e9);
    }

    /** Runs an experiment on the booted network. If the user interrupts, the outcome covers the time until then. */
    public Outcome run(String title, Experiment experiment, Spacing spacing, ModeChoice choice, long seed)
            throws IOException {
        Flows flows = new Flows(experiment, spacing);
        process.send(Plans.run(experiment, flows, choice, seed));
        double duration = experiment.timing().durationSeconds();
        boolean animated = CommandLine.Help.Ansi.AUTO.enabled();
        if (!animated) {
            progress.printf("%s: running for %.0f s%n", title, duration);
        }
        Recording recording = new Recording(flows, GroupTally.of(experiment));
        for (JsonNode message = process.receive(); recording.add(message); message = process.receive()) {
            if (animated) {
                progress.printf(
                        "\r%s: %.0f of %.0f s",
                        title,
                        Math.min(duration, Math.abs(message.path("seconds").asDouble())),
                        duration);
            }
        }
        boolean stopped =
                recording.counters().get(recording.counters().size() - 1).seconds() < duration;
        Run run = Tally.of(experiment, choice, seed, recording, stopped);
        progress.println((animated ? "\r\033[K" : "") + title + ": " + headline(run));
        return new Outcome(run, recording);
    }

    /** Makes the live page reachable from this machine's browser, and prints its address. */
    void openPage() throws IOException {
        process.send(LabProcess.JSON.createObjectNode().put("type", "page"));
        awaitReady();
    }

    /** Sends the experiment's traffic until the user interrupts, at whatever load the page's slider asks for. */
    void keepSending(ObjectNode traffic) throws IOException {
        process.send(LabProcess.JSON.createObjectNode().put("type", "live").set("live", traffic));
        awaitReady();
    }

    @Override
    public void close() throws IOException {
        interruption.onRequest(() -> {});
        process.close();
    }

    private void awaitReady() throws IOException {
        for (JsonNode message = process.receive(); message.has("message"); message = process.receive()) {
            progress.println(message.path("message").asText());
        }
    }

    private static String headline(Run run) {
        Interval measured = run.afterWarmup();
        if (measured.delivered() > 0) {
            return String.format("%.1f%% lost, %.1f ms mean delay", 100 * measured.lossRatio(), measured.meanDelayMs());
        }
        if (measured.sent() > 0) {
            return "nothing was delivered";
        }
        return Double.isNaN(run.tcpGoodputBps())
                ? "done"
                : String.format("%.2f Mbit/s of TCP", run.tcpGoodputBps() / 1e6);
    }
}
