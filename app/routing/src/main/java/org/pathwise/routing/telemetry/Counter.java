package org.pathwise.routing.telemetry;

/** Follows a cumulative counter in a switch, which may be reset at any time. */
final class Counter {
    /** The increase is unknown at the first reading and after a reset. OpenFlow also reports a lacking counter so. */
    static final long UNKNOWN = -1;

    private long last = UNKNOWN;

    /** Returns the increase since the previous reading, or {@link #UNKNOWN}. */
    long advanceTo(long reading) {
        long increase = last < 0 || reading < last ? UNKNOWN : reading - last;
        last = reading;
        return increase;
    }
}
