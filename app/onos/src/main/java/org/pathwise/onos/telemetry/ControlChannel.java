package org.pathwise.onos.telemetry;

import com.google.common.collect.EvictingQueue;
import java.util.Arrays;
import java.util.Queue;

/** The delay between the controller and one switch, from the reference that leaves with each round of probes. */
final class ControlChannel {
    private static final int WINDOW = 15;

    /** Enough for a probe that has waited through a very deep queue. */
    private static final int ROUNDS_KEPT = 64;

    /** A reference this much later than usual shows a stall, and what the stall held arrives within as long again. */
    private static final double STALL_MS = 10;

    /** A gap in the probes shows only when the next one has crossed its link. */
    private static final long LOSSY_NANOS = 2_000_000_000L;

    private final Queue<Round> rounds = EvictingQueue.create(ROUNDS_KEPT);
    private final double[] roundTripsMs = new double[WINDOW];
    private long samples;
    private long sampledNanos;
    private double usualMs;

    void referenceSent(long nowNanos) {
        rounds.add(new Round(nowNanos));
    }

    /** An earlier reference that is still away was lost. */
    void referenceReturned(long sentNanos, long nowNanos) {
        for (Round round : rounds) {
            if (!round.returned && round.sentNanos - sentNanos <= 0) {
                round.returned = true;
                round.returnedNanos = nowNanos;
                round.lost = round.sentNanos != sentNanos;
            }
        }
        // All the references that one stall held count as one sample, or a long stall would become the usual.
        if (!isKnown() || sentNanos - sampledNanos >= 0) {
            sampledNanos = nowNanos;
            roundTripsMs[(int) (samples++ % WINDOW)] = (nowNanos - sentNanos) / 1e6;
            double[] sortedMs = Arrays.copyOf(roundTripsMs, (int) Math.min(samples, WINDOW));
            Arrays.sort(sortedMs);
            usualMs = sortedMs[(sortedMs.length - 1) / 2];
        }
    }

    boolean isKnown() {
        return samples > 0;
    }

    /** Half of the median round trip. */
    double oneWayMs() {
        return usualMs / 2;
    }

    /** Whether what arrives from the switch now may have waited in the channel for an unknown time. */
    boolean isStalled(long nowNanos) {
        for (Round round : rounds) {
            if (round.holdUpMs(nowNanos) > STALL_MS
                    && (!round.returned || (nowNanos - round.returnedNanos) / 1e6 < STALL_MS)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the channel itself may have lost probes of late, as when the switch's master dies. */
    boolean isLossy(long nowNanos) {
        return isStalled(nowNanos)
                || rounds.stream().anyMatch(round -> round.lost && nowNanos - round.returnedNanos < LOSSY_NANOS);
    }

    /** How much longer than usual the round sent at this time was held up so far; 0 if it is forgotten. */
    double holdUpMs(long sentNanos, long nowNanos) {
        for (Round round : rounds) {
            if (round.sentNanos == sentNanos) {
                return round.holdUpMs(nowNanos);
            }
        }
        return 0;
    }

    private final class Round {
        private final long sentNanos;
        private boolean returned;
        private boolean lost;
        private long returnedNanos;

        Round(long sentNanos) {
            this.sentNanos = sentNanos;
        }

        double holdUpMs(long nowNanos) {
            return Math.max(0, ((returned ? returnedNanos : nowNanos) - sentNanos) / 1e6 - usualMs);
        }
    }
}
