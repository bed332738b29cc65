package org.pathwise.routing.network;

import java.util.Arrays;

/**
 * The cheapest paths from every node to one destination, by Dijkstra's algorithm in O(links × log nodes).
 *
 * <p>Among equal paths the lowest link number wins, so the result depends on the costs alone.
 */
public final class ShortestPaths {
    private final Network network;
    private final double[] distance;
    private final int[] nextLink;

    private ShortestPaths(Network network) {
        this.network = network;
        distance = new double[network.nodeCount()];
        nextLink = new int[network.nodeCount()];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        Arrays.fill(nextLink, Network.NO_LINK);
    }

    /** Costs are by link, not negative, and infinite for a link that cannot be used. */
    public static ShortestPaths toward(int destination, Network network, double[] costs) {
        ShortestPaths paths = new ShortestPaths(network);
        paths.search(destination, costs);
        return paths;
    }

    /** Infinite where the destination cannot be reached. */
    public double distance(int node) {
        return distance[node];
    }

    public boolean reaches(int node) {
        return distance[node] < Double.POSITIVE_INFINITY;
    }

    /** {@link Network#NO_LINK} at the destination, and where it cannot be reached. */
    public int nextLink(int node) {
        return nextLink[node];
    }

    /** The links from a node to the destination; empty where there is no path. */
    public int[] path(int node) {
        int length = 0;
        for (int at = node; nextLink[at] != Network.NO_LINK; at = network.to(nextLink[at])) {
            length++;
        }
        int[] links = new int[length];
        int at = node;
        for (int hop = 0; hop < length; hop++) {
            links[hop] = nextLink[at];
            at = network.to(links[hop]);
        }
        return links;
    }

    private void search(int destination, double[] costs) {
        boolean[] settled = new boolean[distance.length];
        NodeHeap heap = new NodeHeap(distance);
        distance[destination] = 0;
        heap.offer(destination);
        while (!heap.isEmpty()) {
            int node = heap.poll();
            settled[node] = true;
            for (int link : network.inLinks(node)) {
                int from = network.from(link);
                double via = distance[node] + costs[link];
                if (via < distance[from]) {
                    distance[from] = via;
                    nextLink[from] = link;
                    heap.offer(from);
                } else if (via == distance[from] && !settled[from] && link < nextLink[from]) {
                    nextLink[from] = link;
                }
            }
        }
    }
}
