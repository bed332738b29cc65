package org.pathwise.routing.table;

/** A switch's route toward one destination, before and after. Either may be {@link Route#NONE}. */
public final class RouteChange {
    private final int node;
    private final int destination;
    private final Route before;
    private final Route after;

    public RouteChange(int node, int destination, Route before, Route after) {
        this.node = node;
        this.destination = destination;
        this.before = before;
        this.after = after;
    }

    public int node() {
        return node;
    }

    public int destination() {
        return destination;
    }

    public Route before() {
        return before;
    }

    public Route after() {
        return after;
    }

    @Override
    public String toString() {
        return node + " toward " + destination + ": " + before + " → " + after;
    }
}
