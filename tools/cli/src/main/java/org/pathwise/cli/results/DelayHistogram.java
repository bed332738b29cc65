package org.pathwise.cli.results;

import org.HdrHistogram.Histogram;

/** Collects one-way delays in bounded memory, to three significant digits or a microsecond. Not thread-safe. */
public final class DelayHistogram {
    private static final double MICROS_PER_MS = 1_000;

    private final Histogram micros = new Histogram(3);

    public void add(double delayMs) {
        add(delayMs, 1);
    }

    public void add(double delayMs, long packets) {
        micros.recordValueWithCount(Math.round(Math.max(0, delayMs) * MICROS_PER_MS), packets);
    }

    /** The median and the 99th percentile so far; NaN while empty. */
    public Percentiles percentiles() {
        return new Percentiles(percentileMs(50), percentileMs(99));
    }

    private double percentileMs(double percent) {
        return micros.getTotalCount() == 0 ? Double.NaN : micros.getValueAtPercentile(percent) / MICROS_PER_MS;
    }

    /** What a run keeps of its histogram. */
    public record Percentiles(double medianMs, double p99Ms) {}
}
