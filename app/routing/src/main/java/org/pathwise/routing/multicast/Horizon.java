package org.pathwise.routing.multicast;

import java.util.Arrays;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.NodeHeap;

/** How far each node lies from a growing tree: Dijkstra's algorithm, resumed whenever the tree gains nodes. */
final class Horizon {
    private final Network network;
    private final double[] costs;
    private final double[] distance;
    private final int[] feed;
    private final NodeHeap heap;

    /** The costs are read anew after each {@link #survey}. */
    Horizon(Network network, double[] costs) {
        this.network = network;
        this.costs = costs;
        distance = new double[network.nodeCount()];
        feed = new int[network.nodeCount()];
        heap = new NodeHeap(distance);
    }

    /** Starts again from the nodes that a draft feeds. */
    void survey(Draft draft) {
        heap.clear();
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        for (int node = 0; node < distance.length; node++) {
            if (draft.isFed(node)) {
                include(node);
            }
        }
    }

    /** Counts a node as part of the tree from the next {@link #spread} on. */
    void include(int node) {
        distance[node] = 0;
        heap.offer(node);
    }

    void spread() {
        while (!heap.isEmpty()) {
            int node = heap.poll();
            for (int link : network.outLinks(node)) {
                int to = network.to(link);
                double through = distance[node] + costs[link];
                if (through < distance[to]) {
                    distance[to] = through;
                    feed[to] = link;
                    heap.offer(to);
                }
            }
        }
    }

    double distance(int node) {
        return distance[node];
    }

    /** The last link of the cheapest way from the tree to a node outside it. */
    int feed(int node) {
        return feed[node];
    }
}
