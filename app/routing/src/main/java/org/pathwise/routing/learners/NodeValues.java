package org.pathwise.routing.learners;

import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.network.Network;

/** The greedy choice of the learners that keep one estimate for each node. */
final class NodeValues {
    private NodeValues() {}

    /** The link with the least cost + discount × value of its far end, or {@link Network#NO_LINK} if none is finite. */
    static int greedyLink(Network network, int node, double[] valuesMs, double discount, LinkCosts costs) {
        int best = Network.NO_LINK;
        double leastMs = Double.POSITIVE_INFINITY;
        for (int link : network.outLinks(node)) {
            double viaMs = costs.of(link) + discount * valuesMs[network.to(link)];
            if (viaMs < leastMs) {
                leastMs = viaMs;
                best = link;
            }
        }
        return best;
    }
}
