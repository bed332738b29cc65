package org.pathwise.routing.learn;

import org.pathwise.routing.mode.Settings;

/**
 * An algorithm that learns next hops toward each destination from the packets it forwards.
 *
 * <p>The simulator can hand it real packets, as the papers do. The controller hands it virtual packets that walk the
 * measured costs, and installs {@link #bestLink} once it has proved better. One thread makes all calls.
 */
public interface Learner {
    /** Called before anything else, and again after each change of settings. What was learned stays. */
    default void configure(Settings settings) {}

    /**
     * Chooses the link on which a packet leaves {@code packet.node()}, and learns from that choice.
     *
     * @return a link of finite cost, or {@code Network.NO_LINK} to drop the packet
     */
    int forward(Packet packet, LinkCosts costs);

    /** A packet has reached its destination. */
    default void delivered(Packet packet, LinkCosts costs) {}

    /** One periodic round for a destination, for algorithms that also work without packets. */
    default void round(int destination, LinkCosts costs) {}

    /** The next hop that it holds best, without exploring or learning; {@code Network.NO_LINK} if there is none. */
    int bestLink(int node, int destination, LinkCosts costs);

    /** What it has learned about reaching a destination over a link. It is only shown to users. */
    double value(int destination, int link, LinkCosts costs);

    /** What {@link #value} means, with its unit. */
    default String valueName() {
        return "estimated delay to the destination, ms";
    }
}
