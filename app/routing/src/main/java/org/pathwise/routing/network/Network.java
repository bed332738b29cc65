package org.pathwise.routing.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Switches and the directed links between them, both numbered from 0. Parallel links are distinct.
 *
 * <p>A link that fails stays in the network and is marked down in {@link LinkState}. A network that grows keeps the
 * numbers it had, so tables indexed by node or link stay valid.
 */
public final class Network {
    /** Stands for "no link" wherever a link number is expected. */
    public static final int NO_LINK = -1;

    private final int nodeCount;
    private final int[] from;
    private final int[] to;
    private final int[] reverse;
    private final int[][] outLinks;
    private final int[][] inLinks;

    private Network(Builder builder) {
        nodeCount = builder.nodeCount;
        from = builder.links.stream().mapToInt(link -> link[0]).toArray();
        to = builder.links.stream().mapToInt(link -> link[1]).toArray();
        reverse = builder.links.stream().mapToInt(link -> link[2]).toArray();
        outLinks = linksByNode(from);
        inLinks = linksByNode(to);
    }

    public static Builder builder(int nodeCount) {
        return new Builder(nodeCount);
    }

    public int nodeCount() {
        return nodeCount;
    }

    public int linkCount() {
        return from.length;
    }

    public int from(int link) {
        return from[link];
    }

    public int to(int link) {
        return to[link];
    }

    /** The other direction of the same cable, or {@link #NO_LINK} for a one-way link. */
    public int reverse(int link) {
        return reverse[link];
    }

    /** The links that leave a node, in rising order. The array is shared for speed: do not write to it. */
    public int[] outLinks(int node) {
        return outLinks[node];
    }

    /** The links that enter a node, in rising order. The array is shared for speed: do not write to it. */
    public int[] inLinks(int node) {
        return inLinks[node];
    }

    private int[][] linksByNode(int[] ends) {
        int[] degree = new int[nodeCount];
        for (int node : ends) {
            degree[node]++;
        }
        int[][] links = new int[nodeCount][];
        Arrays.setAll(links, node -> new int[degree[node]]);
        for (int link = ends.length - 1; link >= 0; link--) {
            links[ends[link]][--degree[ends[link]]] = link;
        }
        return links;
    }

    /** Collects nodes and links. It can be used again after {@link #build} to make a grown network. */
    public static final class Builder {
        private final List<int[]> links = new ArrayList<>();
        private int nodeCount;

        private Builder(int nodeCount) {
            this.nodeCount = nodeCount;
        }

        /** Adds a node and returns its number. */
        public int addNode() {
            return nodeCount++;
        }

        /** Adds a one-way link and returns its number. */
        public int addLink(int from, int to) {
            if (from == to || Math.min(from, to) < 0 || Math.max(from, to) >= nodeCount) {
                throw new IllegalArgumentException("a link joins two different nodes, not " + from + " and " + to);
            }
            links.add(new int[] {from, to, NO_LINK});
            return links.size() - 1;
        }

        /** Adds both directions of a cable, and returns the number of a → b. The next number is b → a. */
        public int addCable(int a, int b) {
            int forward = addLink(a, b);
            int backward = addLink(b, a);
            links.get(forward)[2] = backward;
            links.get(backward)[2] = forward;
            return forward;
        }

        public Network build() {
            return new Network(this);
        }
    }
}
