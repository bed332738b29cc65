package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;

/** What a table's routes make of some traffic: the load on each link, by destination. */
final class Loads {
    final Traffic traffic;

    private final Network network;
    private final Routes[] routes;
    private final int[][] orders;
    private final double[][] flowBps;
    private double[] totalBps;

    /** They are zero until {@link #follow} is given a table. */
    Loads(Network network, Traffic traffic) {
        this.network = network;
        this.traffic = traffic;
        routes = new Routes[network.nodeCount()];
        orders = new int[network.nodeCount()][];
        flowBps = new double[network.nodeCount()][];
        totalBps = new double[network.linkCount()];
    }

    /** Only the destinations whose routes have changed are worked out again. */
    Loads follow(ForwardingTable table) {
        boolean changed = false;
        for (int destination = 0; destination < routes.length; destination++) {
            Routes now = table.toward(destination);
            if (!now.equals(routes[destination])) {
                routes[destination] = now;
                orders[destination] = now.downstreamFirst(network);
                flowBps[destination] = traffic.loadBps(now, orders[destination]);
                changed = true;
            }
        }
        if (changed) {
            totalBps = new double[totalBps.length];
            for (double[] partBps : flowBps) {
                for (int link = 0; link < totalBps.length; link++) {
                    totalBps[link] += partBps[link];
                }
            }
        }
        return this;
    }

    /** The array never changes: do not write to it. */
    double[] totalBps() {
        return totalBps;
    }

    /** The lengths of the default paths between all switches, added up. */
    double hopsOfAllPairs() {
        Traffic unit = new Traffic(network, List.of(), 1);
        return IntStream.range(0, routes.length)
                .mapToDouble(
                        d -> Arrays.stream(unit.loadBps(routes[d], orders[d])).sum())
                .sum();
    }

    double[] toward(int destination) {
        return flowBps[destination];
    }

    Routes routes(int destination) {
        return routes[destination];
    }

    /** A copy of one destination's traffic, to descend from. */
    Bush bush(int destination) {
        return new Bush(orders[destination], orders.length, flowBps[destination]);
    }
}
