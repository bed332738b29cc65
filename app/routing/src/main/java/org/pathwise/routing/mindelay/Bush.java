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

    /** Sorts the nodes by rising key, and says whether any moved. By insertion, as they are nearly sorted already. */
    boolean sortBy(double[] keys) {
        boolean moved = false;
        for (int next = 2; next < order.length; next++) {
            int node = order[next];
            int place = next;
            for (; keys[order[place - 1]] > keys[node]; place--) {
                order[place] = order[place - 1];
                rank[order[place]] = place;
            }
            order[place] = node;
            rank[node] = place;
            moved |= place != next;
        }
        return moved;
    }
}
