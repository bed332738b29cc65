package org.pathwise.cli.analysis;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** A network's capacities, and its traffic summed per destination switch: one commodity for each. */
final class FlowProblem {
    private static final int MAX_GROUPS = 64;

    private final Network network;
    private final double[] capacityBps;
    private final double[][] rateBps;
    private final int[] destinations;

    FlowProblem(Topology topology, Demands demands) {
        network = topology.network();
        capacityBps = topology.links().stream().mapToDouble(Link::bitsPerSecond).toArray();
        rateBps = new double[network.nodeCount()][];
        for (Demand flow : demands.flows()) {
            int from = topology.nodeOf(flow.source());
            int to = topology.nodeOf(flow.destination());
            if (from != to && flow.bitsPerSecond() > 0) {
                if (rateBps[to] == null) {
                    rateBps[to] = new double[network.nodeCount()];
                }
                rateBps[to][from] += flow.bitsPerSecond();
            }
        }
        destinations = IntStream.range(0, rateBps.length)
                .filter(node -> rateBps[node] != null)
                .toArray();
    }

    private FlowProblem(FlowProblem original, double[] capacityBps) {
        network = original.network;
        rateBps = original.rateBps;
        destinations = original.destinations;
        this.capacityBps = capacityBps;
    }

    /** The same traffic, with twice the capacity on some links. */
    FlowProblem widened(Set<Integer> links) {
        double[] wider = capacityBps.clone();
        links.forEach(link -> wider[link] *= 2);
        return new FlowProblem(this, wider);
    }

    Network network() {
        return network;
    }

    double capacityBps(int link) {
        return capacityBps[link];
    }

    /** The switches that receive traffic over some link. Do not write to the array. */
    int[] destinations() {
        return destinations;
    }

    double rateBps(int from, int destination) {
        return rateBps[destination][from];
    }

    /** Destinations share a group only where there are many, to keep the LP small. */
    int groupCount() {
        return Math.min(destinations.length, MAX_GROUPS);
    }

    /**
     * Sends a group's traffic along its cheapest paths, split evenly where they tie.
     *
     * @param prices what each link charges for being fully used
     * @return the utilisation that this puts on each link
     */
    double[] routeCheapest(int group, double[] prices) {
        double[] costs = new double[prices.length];
        Arrays.setAll(costs, link -> prices[link] / capacityBps[link]);
        double[] utilization = new double[prices.length];
        int end = (group + 1) * destinations.length / groupCount();
        for (int index = group * destinations.length / groupCount(); index < end; index++) {
            route(destinations[index], costs, utilization);
        }
        return utilization;
    }

    /** Prices on the links into or out of the one switch whose own traffic fills them most. */
    double[] tightestSwitchPrices() {
        double[] sentBps = new double[network.nodeCount()];
        double[] receivedBps = new double[network.nodeCount()];
        for (int destination : destinations) {
            for (int node = 0; node < sentBps.length; node++) {
                sentBps[node] += rateBps[destination][node];
                receivedBps[destination] += rateBps[destination][node];
            }
        }
        int[] tightest = {};
        double highest = 0;
        for (int side = 0; side < 2 * sentBps.length; side++) {
            int[] links = side % 2 == 0 ? network.outLinks(side / 2) : network.inLinks(side / 2);
            double share = (side % 2 == 0 ? sentBps : receivedBps)[side / 2]
                    / Arrays.stream(links).mapToDouble(this::capacityBps).sum();
            if (share > highest) {
                highest = share;
                tightest = links;
            }
        }
        double[] prices = new double[capacityBps.length];
        for (int link : tightest) {
            prices[link] = capacityBps[link];
        }
        return prices;
    }

    private void route(int destination, double[] costs, double[] utilization) {
        ShortestPaths paths = ShortestPaths.toward(destination, network, costs);
        int nodeCount = network.nodeCount();
        boolean[] used = new boolean[costs.length];
        int[] ways = new int[nodeCount];
        int[] upstream = new int[nodeCount];
        for (int link = 0; link < costs.length; link++) {
            double here = paths.distance(network.from(link));
            double there = paths.distance(network.to(link));
            if (paths.nextLink(network.from(link)) == link || (there < here && there + costs[link] == here)) {
                used[link] = true;
                ways[network.from(link)]++;
                upstream[network.to(link)]++;
            }
        }
        int[] ready = new int[nodeCount];
        int readyCount = 0;
        for (int node = 0; node < nodeCount; node++) {
            if (upstream[node] == 0) {
                ready[readyCount++] = node;
            }
        }
        double[] passingBps = rateBps[destination].clone();
        while (readyCount > 0) {
            int node = ready[--readyCount];
            for (int link : network.outLinks(node)) {
                if (used[link]) {
                    utilization[link] += passingBps[node] / ways[node] / capacityBps[link];
                    passingBps[network.to(link)] += passingBps[node] / ways[node];
                    if (--upstream[network.to(link)] == 0) {
                        ready[readyCount++] = network.to(link);
                    }
                }
            }
        }
    }
}
