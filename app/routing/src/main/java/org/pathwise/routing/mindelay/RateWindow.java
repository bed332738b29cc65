package org.pathwise.routing.mindelay;

import java.util.Arrays;

/**
 * The rate of a noisy count, averaged over as long a time as it has been steady.
 *
 * <p>It keeps the count at several time scales. When a short one disagrees with the longest by more than chance explains,
 * the past is dropped. So a step is followed within a fraction of a second, and a steady rate is known ever better.
 */
final class RateWindow {
    static final int STEADY = -1;

    private static final double[] SCALES_SECONDS = {0.3, 1.2, 5, 20};
    private static final int LONGEST = SCALES_SECONDS.length - 1;

    /** For each scale: the count, its variance, and the time that it covers. */
    private final double[] state = new double[3 * SCALES_SECONDS.length];

    private double lastPackets;
    private double lastSeconds;
    private boolean provisional;

    /** How much of each scale's past is left after some time. It is the same for all windows, so it is computed once. */
    static double[] memory(double seconds) {
        double[] memory = new double[SCALES_SECONDS.length];
        for (int scale = 0; scale <= LONGEST; scale++) {
            memory[scale] = Math.exp(-seconds / SCALES_SECONDS[scale]);
        }
        return memory;
    }

    /** A window that has counted nothing for as long as this one has counted. */
    RateWindow silentTwin() {
        RateWindow twin = new RateWindow();
        for (int scale = 0; scale <= LONGEST; scale++) {
            twin.state[3 * scale + 2] = state[3 * scale + 2];
        }
        return twin;
    }

    void add(double packets, double variance, double seconds, double[] memory) {
        if (provisional) {
            Arrays.fill(state, 0);
            provisional = false;
        }
        lastPackets = packets;
        lastSeconds = seconds;
        for (int scale = 0; scale <= LONGEST; scale++) {
            state[3 * scale] = state[3 * scale] * memory[scale] + packets;
            state[3 * scale + 1] = state[3 * scale + 1] * memory[scale] + variance;
            state[3 * scale + 2] = state[3 * scale + 2] * memory[scale] + seconds;
        }
    }

    /**
     * The shortest scale that shows a change, or {@link #STEADY}.
     *
     * @param deviations how many standard deviations make a change
     * @param jitterSeconds by how much the time of a count may be off
     */
    int changedScale(double deviations, double jitterSeconds) {
        for (int scale = 0; scale < LONGEST; scale++) {
            double seconds = state[3 * scale + 2];
            double part = seconds / seconds();
            double variance = Math.max(state[3 * scale + 1], part * variance()) + 1;
            double mistimed = Math.min(state[3 * scale + 1], part * variance()) * jitterSeconds / seconds;
            double surprise = Math.abs(state[3 * scale] - part * packets()) - mistimed;
            if (surprise > 0 && surprise * surprise > deviations * deviations * variance) {
                return scale;
            }
        }
        return STEADY;
    }

    /** Drops what a scale that showed a change still holds from before that change. */
    void forget(int changedScale) {
        int kept = Math.max(0, changedScale - 1);
        for (int scale = kept + 1; scale <= LONGEST; scale++) {
            System.arraycopy(state, 3 * kept, state, 3 * scale, 3);
        }
    }

    /**
     * Like {@link #forget}, for plain counts over long intervals. The one in which a sudden change shows began before
     * that change, so it stands only until the next.
     */
    void restart(int changedScale) {
        if (changedScale == 0) {
            Arrays.setAll(state, i -> i % 3 == 2 ? lastSeconds : lastPackets);
            provisional = true;
        } else {
            forget(changedScale);
        }
    }

    /** Adds a steady rate to all of the past. */
    void shift(double packetsPerSecond) {
        for (int scale = 0; scale <= LONGEST; scale++) {
            state[3 * scale] += packetsPerSecond * state[3 * scale + 2];
        }
    }

    double packets() {
        return state[3 * LONGEST];
    }

    double variance() {
        return state[3 * LONGEST + 1];
    }

    double seconds() {
        return state[3 * LONGEST + 2];
    }
}
