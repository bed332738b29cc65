package org.pathwise.routing.multicast;

/** A search that always has an answer, and may improve it for as long as the caller lets it. */
public interface TreeSearch {
    /** The cheapest tree so far. It reaches every receiver that can be reached. */
    MulticastTree best();

    /** Searches for one more iteration. */
    void iterate();

    /** Whether further iterations are known to change nothing. */
    boolean finished();
}
