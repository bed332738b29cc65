package org.pathwise.cli.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeCatalog;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.OracleRoutes;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;
import org.pathwise.routing.telemetry.Sampling;

/** Runs each mode of an experiment with each seed. The results do not depend on the number of threads. */
public final class Simulator {
    private static final double MAX_PACKETS = 1e9;

    private Simulator() {}

    /**
     * Waits for all the runs.
     *
     * @param finished told of each run, in order, on the calling thread
     * @return by mode, and then by seed
     */
    public static List<Run> run(Experiment experiment, int threads, Consumer<Run> finished) {
        refuseEndless(experiment);
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "simulator");
            thread.setDaemon(true);
            return thread;
        });
        try {
            List<CompletableFuture<Run>> pending = new ArrayList<>();
            for (ModeChoice choice : experiment.modes()) {
                Settings settings = settings(experiment, choice);
                for (long seed : experiment.seeds()) {
                    pending.add(CompletableFuture.supplyAsync(() -> run(experiment, choice, settings, seed), pool));
                }
            }
            return pending.stream().map(CompletableFuture::join).peek(finished).toList();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        } finally {
            pool.shutdownNow();
        }
    }

    private static Run run(Experiment experiment, ModeChoice choice, Settings settings, long seed) {
        try {
            return new Simulation(experiment, choice, settings, seed).run();
        } catch (RuntimeException failure) {
            if (choice.isOracle() || BuiltInModes.ALL.names().contains(choice.mode())) {
                throw failure;
            }
            throw new IllegalStateException(
                    "the plug-in mode " + choice.mode() + " failed with seed " + seed + ": " + failure
                            + " (PATHWISE_DEBUG=1 shows where)",
                    failure);
        }
    }

    /** Such a run is a mistake of units or of scale, and would take hours to show it. */
    private static void refuseEndless(Experiment experiment) {
        Topology topology = experiment.topology();
        double packets = experiment.timing().durationSeconds()
                * topology.links().size()
                / Sampling.probePeriodSeconds(topology.network());
        for (Phase phase : experiment.phases()) {
            boolean tcp = phase.demands().flows().stream().anyMatch(Demand::isTcp);
            double bitsPerSecond = phase.demands().totalBitsPerSecond() * (phase.startFactor() + phase.endFactor()) / 2
                    + (tcp ? topology.medianBitsPerSecond() : 0);
            packets += bitsPerSecond * (phase.endSeconds() - phase.startSeconds()) / experiment.packetBits();
        }
        if (packets > MAX_PACKETS) {
            throw new BadInputException(
                    "each run would send " + Units.formatNumber(packets / 1e9)
                            + " billion packets and probes, and the limit is one billion; use a shorter duration, a lower load or scale");
        }
    }

    private static Settings settings(Experiment experiment, ModeChoice choice) {
        if (choice.isOracle()) {
            return Settings.defaults(BuiltInModes.ALL.with(oracle(experiment))).withMode(ModeCatalog.ORACLE);
        }
        if (choice.mode().equals(ControlLoop.OFF.name())) {
            throw new BadInputException("the mode off leaves routing to another ONOS app, so it cannot be simulated");
        }
        return choice.settings();
    }

    private static Mode oracle(Experiment experiment) {
        ForwardingTable table = OracleRoutes.of(experiment);
        List<Routes> routes = IntStream.range(0, experiment.topology().nodes().size())
                .mapToObj(table::toward)
                .toList();
        return Mode.of(
                ModeCatalog.ORACLE,
                "Fixed routes, optimised offline for the true demands",
                (network, random) -> step -> step.topologyChanged() ? routes : List.of());
    }
}
