package org.pathwise.routing.multicast;

import java.util.Arrays;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** A source to be joined to its receivers by the cheapest tree of directed links, perhaps within a delay bound. */
public final class TreeProblem {
    public static final double NO_BOUND = Double.POSITIVE_INFINITY;

    // Shared within the package for speed, and never written.
    final Network network;
    final double[] costs;
    final double[] delaysMs;
    final int source;
    final int[] receivers;
    final double delayBoundMs;

    /**
     * @param costs of each link: not negative, and infinite where the link cannot be used
     * @param delaysMs of each link
     * @param receivers in any order; repeats and the source itself need no link and are left out
     * @param delayBoundMs the longest delay from the source to any receiver, or {@link #NO_BOUND}
     */
    public TreeProblem(
            Network network, double[] costs, double[] delaysMs, int source, int[] receivers, double delayBoundMs) {
        requireOnePerLink(network, costs, "cost");
        requireOnePerLink(network, delaysMs, "delay");
        requireNode(network, source);
        Arrays.stream(receivers).forEach(receiver -> requireNode(network, receiver));
        if (!(delayBoundMs > 0)) {
            throw new IllegalArgumentException("a delay bound must be above 0 ms, not " + delayBoundMs);
        }
        this.network = network;
        this.costs = costs.clone();
        this.delaysMs = new double[costs.length];
        Arrays.setAll(this.delaysMs, link -> usable(link) ? delaysMs[link] : Double.POSITIVE_INFINITY);
        this.source = source;
        this.receivers = Arrays.stream(receivers)
                .filter(receiver -> receiver != source)
                .distinct()
                .sorted()
                .toArray();
        this.delayBoundMs = delayBoundMs;
    }

    public Network network() {
        return network;
    }

    public int source() {
        return source;
    }

    public int[] receivers() {
        return receivers.clone();
    }

    public double cost(int link) {
        return costs[link];
    }

    public double delayBoundMs() {
        return delayBoundMs;
    }

    /** The lightest paths from the source. Each node's {@code nextLink} is the link that feeds it. */
    ShortestPaths pathsFromSource(double[] weights) {
        Network.Builder backwards = Network.builder(network.nodeCount());
        for (int link = 0; link < network.linkCount(); link++) {
            backwards.addLink(network.to(link), network.from(link));
        }
        return ShortestPaths.toward(source, backwards.build(), weights);
    }

    boolean usable(int link) {
        return costs[link] < Double.POSITIVE_INFINITY;
    }

    /** The size of an ordinary link cost, which makes the heuristics independent of the unit. Always positive. */
    double typicalCost() {
        return Arrays.stream(costs)
                .filter(cost -> cost > 0 && cost < Double.POSITIVE_INFINITY)
                .average()
                .orElse(1);
    }

    private static void requireOnePerLink(Network network, double[] values, String what) {
        if (values.length != network.linkCount() || !Arrays.stream(values).allMatch(value -> value >= 0)) {
            throw new IllegalArgumentException("every link needs a " + what + " of 0 or more");
        }
    }

    private static void requireNode(Network network, int node) {
        if (node < 0 || node >= network.nodeCount()) {
            throw new IllegalArgumentException("the network has no node " + node);
        }
    }
}
