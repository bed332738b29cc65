package org.pathwise.routing.telemetry;

/**
 * Detects a link that is up and delivers nothing.
 *
 * <p>Lost probes alone prove little. A congested link loses them too, but its far port keeps receiving. A stalled
 * control channel loses them too, but then a switch stops reporting. So only the time counts during which both ends
 * reported and nothing at all arrived.
 */
final class Silence {
    private static final double SILENT_SECONDS = 1;
    private static final int UNANSWERED_PROBES = 3;

    private final Witness nearEnd = new Witness();
    private final Witness farEnd = new Witness();
    private int unansweredProbes;
    private boolean silent;

    void probeSent() {
        unansweredProbes = Math.min(unansweredProbes + 1, UNANSWERED_PROBES);
    }

    void nearEndReported(double nowSeconds) {
        nearEnd.reported(nowSeconds);
    }

    void farEndReported(boolean receivedAnything, double nowSeconds) {
        farEnd.reported(nowSeconds);
        if (receivedAnything) {
            restart();
        }
        silent |= unansweredProbes >= UNANSWERED_PROBES
                && Math.min(nearEnd.watchedSeconds, farEnd.watchedSeconds) >= SILENT_SECONDS;
    }

    void end() {
        silent = false;
        restart();
    }

    boolean isSilent() {
        return silent;
    }

    private void restart() {
        unansweredProbes = 0;
        nearEnd.watchedSeconds = 0;
        farEnd.watchedSeconds = 0;
    }

    /** One end's switch, and for how long it has been answering since the link last showed life. */
    private static final class Witness {
        /** A longer gap between reports is a stall, and counts for no more than this. */
        private static final double MAX_GAP_SECONDS = 0.4;

        private double lastReportSeconds = Double.POSITIVE_INFINITY;
        private double watchedSeconds;

        void reported(double nowSeconds) {
            watchedSeconds += Math.max(0, Math.min(MAX_GAP_SECONDS, nowSeconds - lastReportSeconds));
            lastReportSeconds = nowSeconds;
        }
    }
}
