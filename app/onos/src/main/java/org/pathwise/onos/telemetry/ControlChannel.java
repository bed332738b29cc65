package org.pathwise.onos.telemetry;

import java.util.Arrays;

/** The delay between the controller and one switch, from the reference that leaves with each round of probes. */
final class ControlChannel {
    private static final int WINDOW = 15;

    private final long[] sentNanos = new long[WINDOW];
    private final double[] roundTripsMs = new double[WINDOW];
    private final double[] sortedMs = new double[WINDOW];
    private int count;
    private int newest = -1;
    private double usualMs;

    /** Ignores a reference that is not newer than all before it. */
    void referenceReturned(long sent, long nowNanos) {
        if (isKnown() && sent - sentNanos[newest] <= 0) {
            return;
        }
        newest = (newest + 1) % WINDOW;
        count = Math.min(count + 1, WINDOW);
        sentNanos[newest] = sent;
        roundTripsMs[newest] = (nowNanos - sent) / 1e6;
        System.arraycopy(roundTripsMs, 0, sortedMs, 0, count);
        Arrays.sort(sortedMs, 0, count);
        usualMs = sortedMs[(count - 1) / 2];
    }

    boolean isKnown() {
        return count > 0;
    }

    /** Half of the median round trip. */
    double oneWayMs() {
        return usualMs / 2;
    }

    /** How much longer than usual the round sent at this time was held up, as far as is known by now. */
    double holdUpMs(long sent, long nowNanos) {
        if (sent - sentNanos[newest] > 0) {
            return Math.max(0, (nowNanos - sent) / 1e6 - usualMs);
        }
        for (int round = 0; round < count; round++) {
            if (sentNanos[round] == sent) {
                return Math.max(0, roundTripsMs[round] - usualMs);
            }
        }
        return 0;
    }
}
