package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.mode.Settings;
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

    public static final Mode MODE = Mode.of(
            "min-delay",
            "Weighted next hops, learned on marginal delay",
            (network, random) -> new MinDelay(network),
            DEAD_BAND,
            CHANGE_PRICE,
            Backlog.DRAIN_SECONDS);

    private final Network network;
    private final DemandEstimator demand;
    private final LoadCheck check;
    private final HashBackoff backoff;
    private final Surge surge = new Surge();
    private final Backlog backlog = new Backlog();
    private final Uncounted uncounted = new Uncounted();
    private final Agenda agenda;
    private int estimates;
    private Loads countedLoads;
    private double[] marginalMs;
    private @Nullable ShortestPaths shownPaths;
    private int shownDestination;

    private MinDelay(Network network) {
        this.network = network;
        demand = new DemandEstimator(network.nodeCount());
        check = new LoadCheck(network.linkCount());
        backoff = new HashBackoff(network);
        agenda = new Agenda(network.nodeCount(), network.linkCount());
        countedLoads = new Loads(network, new Traffic(network, List.of(), 0));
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
        double nowSeconds = observation.nowSeconds();
        Loads loads = loads(observation);
        double[] routedBps = loads.totalBps();
        check.update(snapshot, routedBps, observation.elapsedSeconds(), settings.get(LinkCostModel.PACKET_BYTES));
        double[] loadBps = new double[routedBps.length];
        Arrays.setAll(
                loadBps,
                link -> routedBps[link]
                        + check.unplannedBps(link)
                        + backlog.drainingBps(snapshot.link(link), settings, nowSeconds));
        DelayModel model = new DelayModel(snapshot, settings);
        Arrays.setAll(marginalMs, link -> model.marginalMs(link, loadBps[link]));
        shownPaths = null;

        // Routes taken over from another mode may be carrying a heavy load, which the first counters have yet to show.
        if (estimates == 0 && !uncounted.isSlow(nowSeconds)) {
            return List.of();
        }
        boolean urgent = overloadsAsPlanned(model, routedBps);
        int[] movable = Arrays.stream(agenda.due(model, loadBps, nowSeconds))
                .filter(destination -> urgent || backoff.allows(destination, nowSeconds))
                .toArray();
        List<Routes> plan = movable.length == 0
                ? List.of()
                : new Replanning(network, model, loads)
                        .search(loadBps, settings.get(CHANGE_PRICE), settings.get(DEAD_BAND), movable);
        for (Routes routes : plan) {
            backoff.changed(routes, nowSeconds);
            surge.rerouted(nowSeconds);
            agenda.reopen();
        }
        return plan;
    }

    /** Then the plan is at fault and not the hash, so there is no reason to wait. */
    private boolean overloadsAsPlanned(DelayModel model, double[] routedBps) {
        return IntStream.range(0, routedBps.length).allMatch(link -> check.unplannedBps(link) == 0)
                && IntStream.range(0, routedBps.length).anyMatch(link -> routedBps[link] > model.capacityBps(link));
    }

    /** The best knowledge of the demands, on the installed routes. */
    private Loads loads(Observation observation) {
        Snapshot snapshot = observation.snapshot();
        int packetBytes = observation.settings().get(LinkCostModel.PACKET_BYTES);
        if (demand.update(snapshot, packetBytes) || observation.topologyChanged()) {
            check.clear();
            backoff.clear();
            backlog.upset(observation.nowSeconds());
            agenda.reopen();
        }
        boolean counted = demand.estimates() != estimates;
        if (counted) {
            estimates = demand.estimates();
            uncounted.counted(observation.nowSeconds());
        }
        if (counted || observation.topologyChanged()) {
            double[] beforeBps = countedLoads.follow(observation.table()).totalBps();
            countedLoads = loadsOf(demand.flows(), observation);
            check.revise(beforeBps, countedLoads.totalBps());
        }
        if (uncounted.fit(snapshot, countedLoads.follow(observation.table()), observation.nowSeconds())) {
            check.clear();
            countedLoads = loadsOf(demand.flows(), observation);
        }
        double packetsPerSecond = countedLoads.traffic.totalBps() / (8.0 * packetBytes);
        double factor = surge.factor(snapshot, countedLoads.totalBps(), packetsPerSecond, observation.nowSeconds());
        if (factor == 1 || uncounted.evenBps() > 0) {
            return countedLoads;
        }
        check.clear();
        backlog.upset(observation.nowSeconds());
        List<Flow> scaled = demand.flows().stream()
                .map(flow -> flow.withRate(factor * flow.rateBps()))
                .collect(Collectors.toList());
        return loadsOf(scaled, observation);
    }

    private Loads loadsOf(List<Flow> flows, Observation observation) {
        Traffic traffic = new Traffic(network, flows, trickleBps(observation.snapshot()), uncounted.evenBps());
        return new Loads(network, traffic).follow(observation.table());
    }

    @Override
    public double value(int destination, int link) {
        if (shownPaths == null || shownDestination != destination) {
            shownPaths = ShortestPaths.toward(destination, network, marginalMs);
            shownDestination = destination;
        }
        return marginalMs[link] + shownPaths.distance(network.to(link));
    }

    @Override
    public String valueName() {
        return "marginal delay to the destination, ms";
    }

    @Override
    public boolean takesOverRoutes() {
        return true;
    }

    @Override
    public boolean needsFlowCounters() {
        return true;
    }
}
