package org.pathwise.routing.table;

import java.util.Arrays;
import java.util.Collection;

/** The routes of every switch toward every destination. It is immutable, so any thread may read it. */
public final class ForwardingTable {
    public static final ForwardingTable EMPTY = new ForwardingTable(new Routes[0]);

    private final Routes[] byDestination;

    private ForwardingTable(Routes[] byDestination) {
        this.byDestination = byDestination;
    }

    public Routes toward(int destination) {
        return destination < byDestination.length ? byDestination[destination] : Routes.none(destination);
    }

    public Route route(int node, int destination) {
        return toward(destination).at(node);
    }

    /** This table with the routes of some destinations replaced. */
    public ForwardingTable with(Collection<Routes> replacements) {
        if (replacements.isEmpty()) {
            return this;
        }
        int needed = replacements.stream().mapToInt(Routes::destination).max().orElse(0) + 1;
        Routes[] next = new Routes[Math.max(needed, byDestination.length)];
        Arrays.setAll(next, this::toward);
        replacements.forEach(routes -> next[routes.destination()] = routes);
        return new ForwardingTable(next);
    }
}
