package org.pathwise.routing.mode;

import java.util.List;
import org.pathwise.routing.table.Routes;

/** A mode at work on one network. */
@FunctionalInterface
public interface Planner {
    /**
     * New routes for the destinations that should change. Where they would not deliver, the control loop puts shortest
     * paths in their place. The work of one call must be bounded, so that a large network gets no backlog.
     */
    List<Routes> plan(Observation observation);

    /** What has been learned about reaching a destination over a link, or NaN. It is only shown to users. */
    default double value(int destination, int link) {
        return Double.NaN;
    }

    /** What {@link #value} means, with its unit. */
    default String valueName() {
        return "";
    }

    /** False while the routes toward a destination are a stopgap, because too little has been learned. */
    default boolean converged(int destination) {
        return true;
    }

    /** Whether it starts from the routes of the mode before it, and not from shortest paths. */
    default boolean takesOverRoutes() {
        return false;
    }

    default boolean needsFlowCounters() {
        return false;
    }
}
