package org.pathwise.routing.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.Routes;

/** The baselines that ignore load: paths of the fewest hops, one of them or all. */
public final class FewestHops implements Planner {
    public static final Mode SHORTEST_PATH =
            Mode.of("shortest-path", "Fewest hops; ignores load", (network, random) -> new FewestHops(network, false));
    public static final Mode ECMP =
            Mode.of("ecmp", "Fewest hops, split evenly", (network, random) -> new FewestHops(network, true));

    private final Network network;
    private final boolean split;
    private final List<ShortestPaths> byDestination = new ArrayList<>();
    private double[] hopCosts = new double[0];

    private FewestHops(Network network, boolean split) {
        this.network = network;
        this.split = split;
    }

    @Override
    public List<Routes> plan(Observation observation) {
        if (!observation.topologyChanged()) {
            return List.of();
        }
        hopCosts = observation.snapshot().hopCosts();
        byDestination.clear();
        List<Routes> plan = new ArrayList<>();
        for (int destination = 0; destination < network.nodeCount(); destination++) {
            ShortestPaths paths = ShortestPaths.toward(destination, network, hopCosts);
            byDestination.add(paths);
            plan.add(
                    split
                            ? Routes.of(destination, network, node -> evenSplit(node, paths))
                            : Routes.tree(destination, network, paths::nextLink));
        }
        return plan;
    }

    @Override
    public double value(int destination, int link) {
        return hopsVia(link, byDestination.get(destination));
    }

    @Override
    public String valueName() {
        return "hops to the destination";
    }

    private Route evenSplit(int node, ShortestPaths paths) {
        int[] links = Arrays.stream(network.outLinks(node))
                .filter(link -> paths.reaches(node) && hopsVia(link, paths) == paths.distance(node))
                .toArray();
        return Route.of(NextHops.even(links));
    }

    private double hopsVia(int link, ShortestPaths paths) {
        return hopCosts[link] + paths.distance(network.to(link));
    }
}
