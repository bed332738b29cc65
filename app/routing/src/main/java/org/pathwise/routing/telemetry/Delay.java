package org.pathwise.routing.telemetry;

import java.util.Arrays;

/**
 * Splits the transit time of probes into propagation and queueing.
 *
 * <p>Propagation is a low quantile of recent probes. A minimum would follow the worst error of the control channel's
 * estimate, and could never rise. Probes of a busy link may only lower it, so a queue is never mistaken for distance
 * however long it stands.
 */
final class Delay {
    private static final int WINDOW = 16;
    private static final double QUANTILE = 0.15;

    private final double[] windowMs = new double[WINDOW];
    private final double[] sortedMs = new double[WINDOW];
    private int count;
    private int next;
    private double propagationMs;
    private double latestMs;

    void add(double transitMs, boolean quiet) {
        latestMs = transitMs;
        if (quiet || count == 0 || transitMs < propagationMs) {
            windowMs[next] = transitMs;
            next = (next + 1) % WINDOW;
            count = Math.min(count + 1, WINDOW);
            System.arraycopy(windowMs, 0, sortedMs, 0, count);
            Arrays.sort(sortedMs, 0, count);
            propagationMs = sortedMs[(int) (count * QUANTILE)];
        }
    }

    void forgetQueue() {
        latestMs = propagationMs;
    }

    double propagationMs() {
        return propagationMs;
    }

    double queueMs() {
        return Math.max(0, latestMs - propagationMs);
    }
}
