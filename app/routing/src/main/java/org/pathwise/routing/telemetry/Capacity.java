package org.pathwise.routing.telemetry;

/**
 * Learns what a link can carry. While a queue stands the link is never idle, so its rate is its capacity, and is
 * flat. Both signs are required, since a slow controller can fake the first and a steady sender the second.
 */
final class Capacity {
    private static final double UNCLAIMED_BPS = 1e9;
    private static final double STRETCH_SECONDS = 0.4;
    private static final double FLAT_TOLERANCE = 0.06;

    /** Long enough that a shaper's burst allowance adds little to the rate. */
    private static final double PEAK_SECONDS = 2;

    /** Rates that differ by less than this factor are readings of the same capacity. */
    private static final double SAME_CAPACITY = 1.12;

    /** It takes this many flat stretches in a row to believe in less than the link has already carried. */
    private static final int STRETCHES_TO_SHRINK = 4;

    /** A link that has not queued is given room to spare, so that routing tries it until it shows its limit. */
    private static final double HEADROOM = 1.25;

    private static final double SMOOTHING = 0.25;

    private final Stretch saturated = new Stretch();
    private final Stretch recent = new Stretch();
    private double configuredBps;
    private double claimedBps = UNCLAIMED_BPS;
    private double learnedBps;
    private double peakBps;
    private boolean queueStood;
    private double previousStretchBps;
    private int flatStretches;

    void describe(double newConfiguredBps, double newClaimedBps) {
        configuredBps = newConfiguredBps;
        claimedBps = newClaimedBps > 0 ? newClaimedBps : UNCLAIMED_BPS;
    }

    /** Takes one interval between counter readings, and whether a queue stands at its end. */
    void sent(double bits, double seconds, boolean queueStands) {
        if (recent.add(bits, seconds) >= PEAK_SECONDS) {
            carried(recent.takeBps());
        }
        if (!queueStands) {
            queueDrained();
        } else if (queueStood && saturated.add(bits, seconds) >= STRETCH_SECONDS) {
            saturatedAt(saturated.takeBps());
        }
        queueStood = queueStands;
    }

    void queueDrained() {
        queueStood = false;
        saturated.clear();
        previousStretchBps = 0;
        flatStretches = 0;
    }

    void forget() {
        learnedBps = 0;
        peakBps = 0;
        recent.clear();
        queueDrained();
    }

    CapacitySource source() {
        if (configuredBps > 0) {
            return CapacitySource.CONFIGURED;
        }
        return learnedBps > 0 ? CapacitySource.LEARNED : CapacitySource.ASSUMED;
    }

    /** The best estimate, given what similar links have shown (0 if none has). */
    double bps(double typicalBps) {
        if (source() != CapacitySource.ASSUMED) {
            return provenBps();
        }
        double guessBps = typicalBps > 0 ? Math.min(claimedBps, Math.max(typicalBps, HEADROOM * peakBps)) : claimedBps;
        return Math.max(guessBps, peakBps);
    }

    /** What the link is known to carry at least. */
    double provenBps() {
        if (configuredBps > 0) {
            return configuredBps;
        }
        return learnedBps > 0 ? learnedBps : peakBps;
    }

    double claimedBps() {
        return claimedBps;
    }

    private void carried(double bps) {
        peakBps = Math.max(peakBps, bps);
        if (bps > learnedBps * SAME_CAPACITY) {
            learnedBps = 0;
        }
    }

    private void saturatedAt(double bps) {
        boolean flat = bps > 0 && Math.abs(bps - previousStretchBps) <= FLAT_TOLERANCE * bps;
        double meanBps = (bps + previousStretchBps) / 2;
        previousStretchBps = bps;
        flatStretches = flat ? flatStretches + 1 : 0;
        boolean shrinks = meanBps * SAME_CAPACITY < Math.max(peakBps, learnedBps);
        if (flatStretches < (shrinks ? STRETCHES_TO_SHRINK : 1)) {
            return;
        }
        if (shrinks) {
            peakBps = meanBps;
            recent.clear();
        }
        boolean same = !shrinks && meanBps < learnedBps * SAME_CAPACITY;
        learnedBps = same ? learnedBps + SMOOTHING * (meanBps - learnedBps) : meanBps;
    }

    /** Consecutive intervals, added up. */
    private static final class Stretch {
        private double bits;
        private double seconds;

        /** Returns the length so far, in seconds. */
        double add(double moreBits, double moreSeconds) {
            bits += moreBits;
            seconds += moreSeconds;
            return seconds;
        }

        double takeBps() {
            double bps = bits / seconds;
            clear();
            return bps;
        }

        void clear() {
            bits = 0;
            seconds = 0;
        }
    }
}
