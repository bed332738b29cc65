package org.pathwise.routing.multicast;

/** A set of nodes that empties in constant time. */
final class Marks {
    private final long[] stamps;
    private long stamp = 1;

    Marks(int nodeCount) {
        stamps = new long[nodeCount];
    }

    void clear() {
        stamp++;
    }

    /** Returns whether the node was new. */
    boolean add(int node) {
        boolean fresh = stamps[node] != stamp;
        stamps[node] = stamp;
        return fresh;
    }

    boolean has(int node) {
        return stamps[node] == stamp;
    }
}
