package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;

/**
 * One search for routes that carry some traffic with less delay than the installed ones.
 *
 * <p>Every changed entry has a price, and two plans compete: a touch-up, in which each destination answers the others as
 * they stand, and an overhaul, in which all descend together first. Both are judged by the loads of whole flows.
 */
final class Replanning {
    /** Bounds an overhaul, in links visited. A large network gets fewer rounds, and goes on at the next step. */
    private static final int WORK = 1_000_000;

    private static final int MOST_ROUNDS = 40;
    private static final int SWEEPS_ALONE = 4;
    private static final double LEAST_SAVING_SHARE = 1e-3;

    /** Paths whose marginal delays differ by less than this share of a hop are left as they are. */
    private static final double TOLERANCE_HOPS = 0.25;

    private final Network network;
    private final DelayModel model;
    private final Traffic traffic;
    private final ForwardingTable table;
    private final int[][] orders;
    private final double[][] flowBps;
    private final double[] routedBps;

    Replanning(Network network, DelayModel model, Traffic traffic, ForwardingTable table) {
        this.network = network;
        this.model = model;
        this.traffic = traffic;
        this.table = table;
        orders = new int[network.nodeCount()][];
        flowBps = new double[network.nodeCount()][];
        routedBps = new double[network.linkCount()];
        for (int destination = 0; destination < orders.length; destination++) {
            orders[destination] = table.toward(destination).downstreamFirst(network);
            flowBps[destination] = traffic.loadBps(table.toward(destination), orders[destination]);
            for (int link = 0; link < routedBps.length; link++) {
                routedBps[link] += flowBps[destination][link];
            }
        }
    }

    /** The load that the installed routes put on each link. */
    double[] routedBps() {
        return routedBps;
    }

    /**
     * The routes that are worth changing.
     *
     * @param loadBps the load on each link now: {@link #routedBps}, and whatever else is known to be there
     * @param entryPrice the share of the total delay that would pay for changing every entry once
     * @param deadBand the share of the waiting on the links it touches that a plan must save
     * @param movable the destinations whose routes may change
     */
    List<Routes> search(double[] loadBps, double entryPrice, double deadBand, IntPredicate movable) {
        double[] largestBps = IntStream.range(0, orders.length)
                .mapToDouble(traffic::largestBps)
                .toArray();
        // Large flows are placed first, so that small ones can make up for what their rounding leaves.
        int[] destinations = IntStream.range(0, orders.length)
                .filter(movable)
                .boxed()
                .sorted(Comparator.comparingDouble(destination -> -largestBps[destination]))
                .mapToInt(destination -> destination)
                .toArray();
        double cost = model.cost(loadBps);
        double price = entryPrice * cost / Math.max(1, orders.length * (orders.length - 1.0));
        int rounds = Math.min(MOST_ROUNDS, 1 + WORK / Math.max(1, orders.length * network.linkCount()));
        Plan touchUp = new Plan(destinations, loadBps, price, 0);
        Plan overhaul = new Plan(destinations, loadBps, price, rounds);
        Plan best = overhaul.pricedCost < touchUp.pricedCost ? overhaul : touchUp;
        double touchedQueueCost = IntStream.range(0, loadBps.length)
                .filter(link -> Math.abs(best.loadBps[link] - loadBps[link]) > 1e-3 * model.capacityBps(link))
                .mapToDouble(link -> model.queueCost(link, best.loadBps[link]))
                .sum();
        return cost - best.pricedCost > deadBand * touchedQueueCost ? best.changed : List.of();
    }

    private final class Plan {
        private final List<Routes> changed = new ArrayList<>();
        private final double[] loadBps;
        private final double pricedCost;

        Plan(int[] destinations, double[] startBps, double price, int rounds) {
            MarginalDescent descent =
                    new MarginalDescent(network, model, startBps, TOLERANCE_HOPS * model.typicalHopMs());
            Bush[] bushes = Arrays.stream(destinations)
                    .mapToObj(destination -> new Bush(orders[destination], orders.length, flowBps[destination]))
                    .toArray(Bush[]::new);
            descent.descend(bushes, rounds, LEAST_SAVING_SHARE);
            int entries = 0;
            for (Bush bush : bushes) {
                entries += settle(bush, descent, price);
            }
            loadBps = descent.loadBps();
            pricedCost = descent.cost() + price * entries;
        }

        /** Gives a destination new routes or leaves it the old ones, and returns how many entries change. */
        private int settle(Bush bush, MarginalDescent descent, double price) {
            int destination = bush.destination();
            int sweeps = 1;
            while (descent.sweep(bush) && sweeps < SWEEPS_ALONE) {
                sweeps++;
            }
            double costOfStaying = descent.costOfReplacing(bush, flowBps[destination]);
            if (costOfStaying > price) {
                Routes before = table.toward(destination);
                Routes after = new Placement(network, model)
                        .place(bush, traffic.toward(destination), before, descent::cheapestLink);
                double[] placedBps = traffic.loadBps(after, bush.order);
                int entries = Arrays.stream(bush.order)
                        .map(node -> after.at(node).entriesDifferingFrom(before.at(node)))
                        .sum();
                if (entries > 0 && descent.costOfReplacing(bush, placedBps) + price * entries < costOfStaying) {
                    descent.replace(bush, placedBps);
                    changed.add(after);
                    return entries;
                }
            }
            descent.replace(bush, flowBps[destination]);
            return 0;
        }
    }
}
