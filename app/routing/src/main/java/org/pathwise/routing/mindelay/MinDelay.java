package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.Routes;

/** The {@code min-delay} mode: weighted next hops that minimise the mean delay of the measured demand. */
public final class MinDelay implements Planner {
    public static final Parameter<Double> DEAD_BAND = Parameter.number(
            "deadBand", 0.1, 0, 10, "The share of the queueing delay on the links it touches that a plan must save");
    public static final Parameter<Double> CHANGE_PRICE = Parameter.number(
            "changePrice", 0.25, 0, 100, "The share of the mean delay that would pay for changing every next hop");
    public static final Parameter<Double> DRAIN_SECONDS = Parameter.number(
            "drainSeconds", 2, 0.1, 1000, "The time in which a plan aims to empty a queue that stands");

    public static final Mode MODE = Mode.of(
            "min-delay",
            "Weighted next hops, learned on marginal delay",
            (network, random) -> new MinDelay(network),
            DEAD_BAND,
            CHANGE_PRICE,
            DRAIN_SECONDS);

    /** A queue of up to this many packets comes and goes by chance. */
    private static final double CHANCE_PACKETS = 10;

    private final Network network;
    private final DemandEstimator demand;
    private final LoadCheck check;
    private final HashBackoff backoff;
    private double[] marginalMs;

    private MinDelay(Network network) {
        this.network = network;
        demand = new DemandEstimator(network.nodeCount());
        check = new LoadCheck(network.linkCount());
        backoff = new HashBackoff(network);
        marginalMs = new double[network.linkCount()];
    }

    /** A demand between each pair of switches that adds up to next to nothing on any link. */
    static double trickleBps(Snapshot snapshot) {
        double narrowestBps = IntStream.range(0, snapshot.network().linkCount())
                .filter(snapshot::up)
                .mapToDouble(link -> snapshot.link(link).capacityBps())
                .min()
                .orElse(0);
        return 0.002 * narrowestBps / Math.pow(snapshot.network().nodeCount(), 2);
    }

    @Override
    public List<Routes> plan(Observation observation) {
        Snapshot snapshot = observation.snapshot();
        Settings settings = observation.settings();
        int packetBytes = settings.get(LinkCostModel.PACKET_BYTES);
        if (demand.update(snapshot, packetBytes) || observation.topologyChanged()) {
            check.clear();
            backoff.clear();
        }
        DelayModel model = new DelayModel(snapshot, settings);
        Traffic traffic = new Traffic(network, demand.flows(), trickleBps(snapshot));
        Replanning replanning = new Replanning(network, model, traffic, observation.table());
        double[] routedBps = replanning.routedBps();
        check.update(snapshot, routedBps, observation.elapsedSeconds(), packetBytes);
        double[] loadBps = new double[routedBps.length];
        Arrays.setAll(
                loadBps,
                link -> routedBps[link] + check.unplannedBps(link) + drainingBps(snapshot.link(link), settings));
        Arrays.setAll(marginalMs, link -> model.marginalMs(link, loadBps[link]));
        List<Routes> plan = replanning.search(
                loadBps,
                settings.get(CHANGE_PRICE),
                settings.get(DEAD_BAND),
                destination -> backoff.allows(destination, observation.nowSeconds()));
        plan.forEach(routes -> backoff.changed(routes, observation.nowSeconds()));
        return plan;
    }

    @Override
    public double value(int destination, int link) {
        return marginalMs[link]
                + ShortestPaths.toward(destination, network, marginalMs).distance(network.to(link));
    }

    @Override
    public String valueName() {
        return "marginal delay to the destination, ms";
    }

    @Override
    public boolean needsFlowCounters() {
        return true;
    }

    /** The room that a link needs to work off its backlog. */
    private static double drainingBps(LinkState link, Settings settings) {
        if (!link.up()) {
            return 0;
        }
        double backlogMs =
                link.queueMs() - CHANCE_PACKETS * link.transmissionMs(settings.get(LinkCostModel.PACKET_BYTES));
        return Math.max(0, backlogMs) / 1000 * link.capacityBps() / settings.get(DRAIN_SECONDS);
    }
}
