package org.pathwise.cli.simulator;

/** How switches choose links: the one thing in which the simulator's two ways differ. */
interface Forwarding {
    /** The link on which a frame leaves the switch where it is, or {@code Network.NO_LINK} to drop it. */
    int nextLink(Frame frame);

    /** What a hop over a link counts for in a frame's {@link Frame#cost}. */
    default double costMs(int link) {
        return 0;
    }

    default void delivered(Frame frame) {}

    /** The next-hop entries changed so far. */
    default long ruleChanges() {
        return 0;
    }

    /** A link has gone down or come up, or changed its rate, delay or loss. */
    void linksChanged();
}
