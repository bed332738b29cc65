package org.pathwise.onos.control;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.Routes;

/** At each step, wholly new loop-free routes toward two destinations, with splits and exceptions for single hosts. */
final class RandomRoutes implements Planner {
    private final SplittableRandom random;

    RandomRoutes(SplittableRandom random) {
        this.random = random;
    }

    @Override
    public List<Routes> plan(Observation observation) {
        Network network = observation.snapshot().network();
        List<Routes> plan = new ArrayList<>();
        for (int destination = 0; destination < Math.min(2, network.nodeCount()); destination++) {
            double[] costs = observation.snapshot().hopCosts();
            Arrays.setAll(costs, link -> costs[link] * Math.exp(random.nextDouble(5)));
            ShortestPaths paths = ShortestPaths.toward(destination, network, costs);
            plan.add(Routes.of(
                    destination,
                    network,
                    node -> route(Arrays.stream(network.outLinks(node))
                            .filter(observation.snapshot()::up)
                            .filter(link -> paths.distance(network.to(link)) < paths.distance(node))
                            .toArray())));
        }
        return plan;
    }

    private Route route(int[] downhill) {
        if (downhill.length == 0) {
            return Route.NONE;
        }
        Map<Integer, NextHops> bySource = new HashMap<>();
        if (random.nextBoolean()) {
            bySource.put(random.nextInt(4), hops(downhill));
        }
        return Route.of(hops(downhill), bySource);
    }

    private NextHops hops(int[] links) {
        return random.nextBoolean()
                ? NextHops.of(links[random.nextInt(links.length)])
                : NextHops.weighted(links, random.doubles(links.length).toArray());
    }
}
