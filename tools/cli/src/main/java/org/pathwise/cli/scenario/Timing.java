package org.pathwise.cli.scenario;

/**
 * The clock of a run.
 *
 * @param durationSeconds how long traffic flows, warm-up included
 * @param warmupSeconds the start that summaries leave out
 * @param intervalSeconds the spacing of a time series' points
 */
public record Timing(double durationSeconds, double warmupSeconds, double intervalSeconds) {
    /** How many points a series has; the last interval may be short. */
    public int intervalCount() {
        return (int) Math.ceil(durationSeconds / intervalSeconds - 1e-9);
    }
}
