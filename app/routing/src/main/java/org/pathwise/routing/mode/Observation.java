package org.pathwise.routing.mode;

import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.ForwardingTable;

/** What a planner is shown at one control step. */
public interface Observation {
    Snapshot snapshot();

    Settings settings();

    double nowSeconds();

    /** The time since the previous step; 0 at the first. */
    double elapsedSeconds();

    /** The smoothed, weighted cost of each link in ms; infinite while it is down. Do not write to the array. */
    double[] linkCostsMs();

    /** The routes in the switches, already mended where a link has failed. They begin as shortest paths. */
    ForwardingTable table();

    /** True at a planner's first step, and whenever a link has gone down or come up. */
    boolean topologyChanged();
}
