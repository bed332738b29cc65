package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Routes;

/**
 * One search for routes that carry some traffic with less delay than the installed ones.
 *
 * <p>Every changed entry has a price, and several plans compete, all judged by the loads of whole flows. In a touch-up,
 * each destination answers the others as they stand. In an overhaul, all descend together first. In an eviction, a large
 * flow leaves the fullest link even at a loss, which lets large flows change places.
 */
final class Replanning {
    /** Bounds an overhaul, in links visited. A large network gets fewer rounds, and goes on at the next step. */
    private static final int WORK = 400_000;

    private static final int MOST_ROUNDS = 40;
    private static final int ROUNDS_PER_EVICTION = 12;
    private static final int SWEEPS_ALONE = 4;
    private static final double LEAST_SAVING_SHARE = 1e-3;

    /** Paths whose marginal delays differ by less than this share of a hop are left as they are. */
    private static final double TOLERANCE_HOPS = 0.25;

    private static final double EVICTION_UTILISATION = 0.9;
    private static final double LARGE_FLOW_SHARE = 0.1;

    private final Network network;
    private final DelayModel model;
    private final Loads loads;
    private final Traffic traffic;

    Replanning(Network network, DelayModel model, Loads loads) {
        this.network = network;
        this.model = model;
        this.loads = loads;
        traffic = loads.traffic;
    }

    /**
     * The routes that are worth changing.
     *
     * @param loadBps the load on each link now: what the routes put there, and whatever else is known to be there
     * @param changePrice the share of the total delay that would pay for changing every entry once
     * @param deadBand the share of the waiting on the links it touches that a plan must save
     * @param movable the destinations whose routes may change
     */
    List<Routes> search(double[] loadBps, double changePrice, double deadBand, int[] movable) {
        double[] largestBps = new double[network.nodeCount()];
        Arrays.stream(movable).forEach(destination -> largestBps[destination] = traffic.largestBps(destination));
        // Large flows are placed first, so that small ones can make up for what their rounding leaves.
        int[] destinations = Arrays.stream(movable)
                .boxed()
                .sorted(Comparator.comparingDouble(destination -> -largestBps[destination]))
                .mapToInt(destination -> destination)
                .toArray();
        int rounds = Math.min(MOST_ROUNDS, 1 + WORK / Math.max(1, movable.length * network.linkCount()));
        Plan overhaul = new Plan(destinations, loadBps);
        overhaul.descent.descend(overhaul.bushes, rounds, LEAST_SAVING_SHARE);
        double price = changePrice * overhaul.descent.cost() / traffic.pairCount();
        double cost = model.cost(loadBps);
        if (cost - overhaul.descent.cost() <= price) {
            return List.of();
        }
        List<Plan> plans = new ArrayList<>();
        plans.add(new Plan(destinations, loadBps).settle(price));
        plans.add(overhaul.settle(price));
        int fullest = fullestLink(loadBps);
        double largeBps = LARGE_FLOW_SHARE * model.capacityBps(fullest);
        if (loadBps[fullest] > EVICTION_UTILISATION * model.capacityBps(fullest)) {
            Arrays.stream(destinations)
                    .filter(destination ->
                            Math.min(largestBps[destination], loads.toward(destination)[fullest]) > largeBps)
                    .limit(rounds / ROUNDS_PER_EVICTION)
                    .forEach(d -> plans.add(
                            new Plan(destinations, loadBps).evict(d, fullest).settle(price)));
        }
        Plan best = plans.stream()
                .min(Comparator.comparingDouble(plan -> plan.cost(price)))
                .orElseThrow();
        return cost - best.cost(price) > deadBand * best.touchedQueueCost(loadBps) ? best.changed : List.of();
    }

    private int fullestLink(double[] loadBps) {
        return IntStream.range(0, loadBps.length)
                .reduce((a, b) -> loadBps[b] / model.capacityBps(b) > loadBps[a] / model.capacityBps(a) ? b : a)
                .orElseThrow();
    }

    private final class Plan {
        private final MarginalDescent descent;
        private final List<Routes> changed = new ArrayList<>();
        private Bush[] bushes;
        private int entries;

        Plan(int[] destinations, double[] loadBps) {
            descent = new MarginalDescent(network, model, loadBps, TOLERANCE_HOPS * model.typicalHopMs());
            bushes = Arrays.stream(destinations).mapToObj(loads::bush).toArray(Bush[]::new);
        }

        double cost(double price) {
            return descent.cost() + price * entries;
        }

        double touchedQueueCost(double[] beforeBps) {
            double[] afterBps = descent.loadBps();
            return IntStream.range(0, afterBps.length)
                    .filter(link -> Math.abs(afterBps[link] - beforeBps[link]) > 1e-3 * model.capacityBps(link))
                    .mapToDouble(link -> model.queueCost(link, afterBps[link]))
                    .sum();
        }

        /** Routes a destination for good as if a link were twice as full. */
        Plan evict(int destination, int link) {
            descent.addLoad(link, model.capacityBps(link));
            settle(loads.bush(destination), 0);
            descent.addLoad(link, -model.capacityBps(link));
            bushes = Arrays.stream(bushes)
                    .filter(bush -> bush.destination() != destination)
                    .toArray(Bush[]::new);
            return this;
        }

        /** Gives each destination in turn new routes, or leaves it the old ones. */
        Plan settle(double price) {
            for (Bush bush : bushes) {
                settle(bush, price);
            }
            return this;
        }

        private void settle(Bush bush, double price) {
            int destination = bush.destination();
            int sweeps = 1;
            while (descent.sweep(bush) && sweeps < SWEEPS_ALONE) {
                sweeps++;
            }
            double[] chosenBps = loads.toward(destination);
            double costOfStaying = descent.costOfReplacing(bush, chosenBps);
            if (costOfStaying > price) {
                Routes before = loads.routes(destination);
                Routes after = new Placement(network, model)
                        .place(bush, traffic.toward(destination), before, descent::cheapestLink);
                double[] placedBps = traffic.loadBps(after, bush.order);
                int differing = Arrays.stream(bush.order)
                        .map(node -> after.at(node).entriesDifferingFrom(before.at(node)))
                        .sum();
                if (differing > 0 && descent.costOfReplacing(bush, placedBps) + price * differing < costOfStaying) {
                    chosenBps = placedBps;
                    changed.add(after);
                    entries += differing;
                }
            }
            descent.replace(bush, chosenBps);
        }
    }
}
