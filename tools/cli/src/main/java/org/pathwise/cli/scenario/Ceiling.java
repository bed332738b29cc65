package org.pathwise.cli.scenario;

import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Topology;

/** Finds the largest multiple of some demands that any routing could carry. */
@FunctionalInterface
public interface Ceiling {
    double of(Topology topology, Demands demands);
}
