package org.pathwise.routing.mindelay;

import java.util.Arrays;

/**
 * The divisible traffic toward one destination. It only uses links that lead to an earlier node of an order, so it has no
 * loop.
 */
final class Bush {
    /** The nodes that reach the destination, beginning with it. */
    final int[] order;

    /** Each node's place in the order; the largest integer for one that is cut off. */
    final int[] rank;

    final double[] flowBps;

    Bush(int[] order, int nodeCount, double[] flowBps) {
        this.order = order.clone();
        this.flowBps = flowBps.clone();
        rank = new int[nodeCount];
        Arrays.fill(rank, Integer.MAX_VALUE);
        for (int place = 0; place < order.length; place++) {
            rank[order[place]] = place;
        }
    }

    int destination() {
        return order[0];
    }

    /** Sorts the nodes by rising key, which is never negative, and says whether any moved. Equals keep their order. */
    boolean sortBy(double[] keys) {
        // The bits of such floats sort as the numbers do, so key, place and node fit into one primitive.
        long[] packed = new long[order.length];
        for (int place = 0; place < order.length; place++) {
            int node = order[place];
            packed[place] = (long) Float.floatToIntBits((float) keys[node]) << 32 | (long) place << 16 | node;
        }
        Arrays.sort(packed);
        boolean moved = false;
        for (int place = 0; place < order.length; place++) {
            int node = (char) packed[place];
            moved |= node != order[place];
            order[place] = node;
            rank[node] = place;
        }
        return moved;
    }
}
