package org.pathwise.routing.telemetry;

import org.pathwise.routing.network.Network;

/** How often a controller can afford to measure. The simulator keeps to the same pace as the app. */
public final class Sampling {
    /** Open vSwitch refreshes its counters no more often. */
    public static final double MIN_POLL_SECONDS = 0.5;

    /** ONOS checks every rule of every reply against its store, so large tables are read less often. */
    public static final double MAX_RULES_PER_SECOND = 12_000;

    private static final double MIN_PROBE_SECONDS = 0.2;
    private static final double MAX_MESSAGES_PER_SECOND = 2000;
    private static final int MESSAGES_PER_SWITCH = 3;

    private Sampling() {}

    /** The time between two rounds of one switch's probes and port counters. */
    public static double probePeriodSeconds(Network network) {
        int messages = network.linkCount() + MESSAGES_PER_SWITCH * network.nodeCount();
        return Math.max(MIN_PROBE_SECONDS, messages / MAX_MESSAGES_PER_SECOND);
    }

    /** The time between two readings of the flow counters, when a reading returns so many rules. */
    public static double pollPeriodSeconds(long rules) {
        return Math.max(MIN_POLL_SECONDS, rules / MAX_RULES_PER_SECOND);
    }
}
