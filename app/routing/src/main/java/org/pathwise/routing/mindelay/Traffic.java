package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Routes;

/** Flows, sorted by destination, and the loads that routes make of them. */
public final class Traffic {
    private final Network network;
    private final List<List<Flow>> byDestination = new ArrayList<>();
    private final double anonymousBps;
    private final int pairCount;
    private final double totalBps;

    /**
     * @param trickleBps is assumed of every switch and silent flow, so that routes nobody uses stay sensible
     */
    public Traffic(Network network, List<Flow> flows, double trickleBps) {
        this(network, flows, trickleBps, 0);
    }

    /** {@code evenBps} more goes from every switch to every other, from no host in particular. */
    Traffic(Network network, List<Flow> flows, double trickleBps, double evenBps) {
        this.network = network;
        anonymousBps = trickleBps + evenBps;
        for (int node = 0; node < network.nodeCount(); node++) {
            byDestination.add(new ArrayList<>());
        }
        for (Flow flow : flows) {
            if (flow.ingress() != flow.destination()) {
                toward(flow.destination()).add(flow.rateBps() < trickleBps ? flow.withRate(trickleBps) : flow);
            }
        }
        totalBps = flows.stream().mapToDouble(Flow::rateBps).sum();
        pairCount = Math.max(1, Math.max(flows.size(), network.nodeCount() * (network.nodeCount() - 1)));
    }

    /** How many flows or pairs of switches there are, whichever is more: about the number of entries that may change. */
    int pairCount() {
        return pairCount;
    }

    double totalBps() {
        return totalBps;
    }

    List<Flow> toward(int destination) {
        return byDestination.get(destination);
    }

    double largestBps(int destination) {
        return toward(destination).stream().mapToDouble(Flow::rateBps).max().orElse(0);
    }

    /** The load on each link from the traffic toward one destination. {@code order} has next hops before their users. */
    public double[] loadBps(Routes routes, int[] order) {
        BitSet placed = new BitSet();
        for (int node : order) {
            routes.at(node).bySource().keySet().forEach(placed::set);
        }
        double[] loadBps = new double[network.linkCount()];
        double[] commonBps = new double[network.nodeCount()];
        double[] ownBps = new double[network.nodeCount()];
        for (int node : order) {
            commonBps[node] = anonymousBps;
        }
        for (Flow flow : toward(routes.destination())) {
            if (placed.get(flow.source())) {
                follow(flow, ownBps, routes, order, loadBps);
            } else {
                commonBps[flow.ingress()] += flow.rateBps();
            }
        }
        pour(Flow.ANYONE, commonBps, routes, order, loadBps);
        return loadBps;
    }

    /** Most flows are never split, and walking one path is far cheaper than visiting every node. */
    private void follow(Flow flow, double[] atNodeBps, Routes routes, int[] order, double[] loadBps) {
        int node = flow.ingress();
        NextHops hops = routes.at(node).forSource(flow.source());
        while (hops.size() == 1) {
            loadBps[hops.link(0)] += flow.rateBps();
            node = network.to(hops.link(0));
            hops = routes.at(node).forSource(flow.source());
        }
        if (hops.size() > 1) {
            atNodeBps[node] = flow.rateBps();
            pour(flow.source(), atNodeBps, routes, order, loadBps);
        }
    }

    private void pour(int source, double[] atNodeBps, Routes routes, int[] order, double[] loadBps) {
        for (int place = order.length - 1; place > 0; place--) {
            int node = order[place];
            if (atNodeBps[node] > 0) {
                NextHops hops = routes.at(node).forSource(source);
                for (int i = 0; i < hops.size(); i++) {
                    loadBps[hops.link(i)] += hops.share(i) * atNodeBps[node];
                    atNodeBps[network.to(hops.link(i))] += hops.share(i) * atNodeBps[node];
                }
                atNodeBps[node] = 0;
            }
        }
    }
}
