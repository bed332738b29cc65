package org.pathwise.cli.scenario;

import java.util.OptionalDouble;

/**
 * What only the simulator reads.
 *
 * @param installLagSeconds from the control loop's decision to the switches' use of it; empty for the simulator's own
 */
public record SimulatorOptions(Learning learning, Queueing queueing, OptionalDouble installLagSeconds) {
    public static final SimulatorOptions DEFAULT =
            new SimulatorOptions(Learning.CONTROLLER, Queueing.LINK, OptionalDouble.empty());

    /** Where routes are learned. */
    public enum Learning {
        /** In the app's control loop, from samples, as in the lab. */
        CONTROLLER,
        /** At each node, from each packet, as in the TD-Routing paper. */
        PACKET
    }

    /** What waits in one queue. */
    public enum Queueing {
        /** The packets for one direction of a cable. */
        LINK,
        /** All the packets that a node sends. */
        NODE
    }
}
