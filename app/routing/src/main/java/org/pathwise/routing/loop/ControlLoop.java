package org.pathwise.routing.loop;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.Detours;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;
import org.pathwise.routing.table.Update;

/**
 * From measurements to ordered changes of routes. ONOS and the simulator are two callers of this one loop.
 *
 * <p>Whatever a mode plans, the table delivers from every switch that is connected to a destination. The loop takes each
 * update it returns as installed, so its caller steps again only when that is so. One thread makes all calls.
 */
public final class ControlLoop {
    public static final Parameter<Integer> STEP_MS =
            Parameter.integer("stepMs", 100, 10, 60_000, "The time between control steps");

    private static final Planner IDLE = observation -> List.of();

    public static final Mode OFF =
            Mode.of("off", "Installs no routes, so that another app can be measured", (network, random) -> IDLE);

    private final SplittableRandom random;
    private final LinkCostModel costModel = new LinkCostModel();
    private Settings settings;
    private Planner planner = IDLE;
    private Network network = Network.builder(0).build();
    private ForwardingTable table = ForwardingTable.EMPTY;
    private Detours detours = Detours.NONE;
    private double[] hopCosts = new double[0];
    private double[] linkCostsMs = new double[0];
    private double lastStepSeconds = Double.NaN;
    private boolean restart = true;
    private boolean forgetRoutes;

    public ControlLoop(Settings settings, long seed) {
        this.settings = settings;
        random = new SplittableRandom(seed);
    }

    /** Takes effect at the next step. Another mode starts afresh; other changes keep what was learned. */
    public void configure(Settings next) {
        restart |= !next.mode().equals(settings.mode());
        settings = next;
    }

    /** Forgets what was learned. The next step returns to shortest paths. */
    public void reset() {
        restart = true;
        forgetRoutes = true;
    }

    /** The snapshot's network is the previous step's, or one grown from it. */
    public Update step(Snapshot snapshot, double nowSeconds) {
        double elapsedSeconds = Double.isNaN(lastStepSeconds) ? 0 : nowSeconds - lastStepSeconds;
        lastStepSeconds = nowSeconds;
        linkCostsMs = costModel.update(snapshot, settings, elapsedSeconds);

        boolean grown = snapshot.network().nodeCount() != network.nodeCount()
                || snapshot.network().linkCount() != network.linkCount();
        double[] hopCostsNow = snapshot.hopCosts();
        boolean topologyChanged = restart || grown || !Arrays.equals(hopCosts, hopCostsNow);
        network = snapshot.network();
        hopCosts = hopCostsNow;
        if (restart || grown) {
            planner = settings.mode().planner(network, random.split());
        }
        ForwardingTable before = table;
        ForwardingTable mended = topologyChanged ? mended(snapshot) : table;
        List<Routes> plan = planner.plan(new Step(snapshot, elapsedSeconds, mended, topologyChanged));
        table = mended.with(
                plan.stream().map(routes -> routes.repaired(snapshot)).collect(Collectors.toList()));
        if (topologyChanged) {
            detours = isOff() ? Detours.NONE : detours.updated(snapshot);
        }
        restart = false;
        forgetRoutes = false;
        return Update.between(before, table, network);
    }

    public Settings settings() {
        return settings;
    }

    public boolean isOff() {
        return settings.mode().equals(OFF);
    }

    /** The network of the last step. */
    public Network network() {
        return network;
    }

    /** The routes once the last update is in. */
    public ForwardingTable table() {
        return table;
    }

    /** It is the same object until a link goes down or comes up. */
    public Detours detours() {
        return detours;
    }

    /** The smoothed, weighted link costs of the last step. The array never changes: do not write to it. */
    public double[] linkCostsMs() {
        return linkCostsMs;
    }

    /** The mode at work, for its learned values. */
    public Planner planner() {
        return planner;
    }

    public boolean needsFlowCounters() {
        return planner.needsFlowCounters();
    }

    private ForwardingTable mended(Snapshot snapshot) {
        boolean afresh = forgetRoutes || (restart && !planner.takesOverRoutes());
        ForwardingTable kept = afresh ? ForwardingTable.EMPTY : table;
        IntFunction<Routes> routes =
                isOff() ? Routes::none : destination -> kept.toward(destination).repaired(snapshot);
        return kept.with(
                IntStream.range(0, network.nodeCount()).mapToObj(routes).collect(Collectors.toList()));
    }

    private final class Step implements Observation {
        private final Snapshot snapshot;
        private final double elapsedSeconds;
        private final ForwardingTable mended;
        private final boolean topologyChanged;

        Step(Snapshot snapshot, double elapsedSeconds, ForwardingTable mended, boolean topologyChanged) {
            this.snapshot = snapshot;
            this.elapsedSeconds = elapsedSeconds;
            this.mended = mended;
            this.topologyChanged = topologyChanged;
        }

        @Override
        public Snapshot snapshot() {
            return snapshot;
        }

        @Override
        public Settings settings() {
            return settings;
        }

        @Override
        public double nowSeconds() {
            return lastStepSeconds;
        }

        @Override
        public double elapsedSeconds() {
            return elapsedSeconds;
        }

        @Override
        public double[] linkCostsMs() {
            return linkCostsMs;
        }

        @Override
        public ForwardingTable table() {
            return mended;
        }

        @Override
        public boolean topologyChanged() {
            return topologyChanged;
        }
    }
}
