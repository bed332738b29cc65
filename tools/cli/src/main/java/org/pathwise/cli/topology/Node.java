package org.pathwise.cli.topology;

import java.util.Optional;

/**
 * A switch.
 *
 * @param id what its file calls it; unique in a topology
 * @param name what people call it; unique in a topology, and any text at all
 * @param processingSeconds the time a packet spends in the switch; only the simulator models it
 */
public record Node(String id, String name, Optional<Position> position, double processingSeconds) {}
