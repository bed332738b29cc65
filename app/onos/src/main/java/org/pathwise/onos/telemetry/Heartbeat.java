package org.pathwise.onos.telemetry;

/** Tells from a late timer that the controller itself has been paused, as by its garbage collector. */
final class Heartbeat {
    /** A beat this late shows a pause, and what arrived during the pause is read within as long again. */
    private static final long PAUSE_NANOS = 10_000_000;

    private long dueNanos;
    private long awakeNanos;

    Heartbeat(long nowNanos) {
        dueNanos = nowNanos;
        awakeNanos = nowNanos;
    }

    void beat(long nowNanos, long nextInNanos) {
        if (nowNanos - dueNanos > PAUSE_NANOS) {
            awakeNanos = nowNanos + PAUSE_NANOS;
        }
        dueNanos = nowNanos + nextInNanos;
    }

    /** Whether a message read now may have waited for the controller for an unknown time. */
    boolean isPaused(long nowNanos) {
        return nowNanos - dueNanos > PAUSE_NANOS || nowNanos - awakeNanos < 0;
    }
}
