package org.pathwise.cli.results;

import java.util.function.ToDoubleBiFunction;

/** The figures that sum up a run, as they are named in files and shown in tables. */
public enum Metric {
    LOSS("lossRatio", "Loss (%)", 100, 2, (run, steady) -> steady.lossRatio()),
    MEAN_DELAY("meanDelayMs", "Mean delay (ms)", 1, 1, (run, steady) -> steady.meanDelayMs()),
    P99_DELAY(
            "p99DelayMs", "p99 delay (ms)", 1, 1, (run, steady) -> run.delays().p99Ms()),
    HOPS("meanHops", "Hops", 1, 2, (run, steady) -> steady.meanHops()),
    RULE_CHANGES("ruleChangesPerSecond", "Rule changes/s", 1, 1, (run, steady) -> steady.ruleChangesPerSecond()),
    BUSIEST_LINK(
            "maxUtilization",
            "Busiest link (%)",
            100,
            0,
            (run, steady) -> steady.links().maxUtilization()),
    TCP_GOODPUT("tcpGoodputBps", "TCP goodput (Mbit/s)", 1e-6, 2, (run, steady) -> run.tcpGoodputBps()),
    LONGEST_GAP("longestGapMs", "Longest gap (ms)", 1, 0, (run, steady) -> run.longestGapMs());

    private final String field;
    private final String heading;
    private final double shownScale;
    private final int decimals;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToDoubleBiFunction<Run, Interval> value;

    Metric(String field, String heading, double shownScale, int decimals, ToDoubleBiFunction<Run, Interval> value) {
        this.field = field;
        this.heading = heading;
        this.shownScale = shownScale;
        this.decimals = decimals;
        this.value = value;
    }

    /** The name in summary.json. */
    public String field() {
        return field;
    }

    public String heading() {
        return heading;
    }

    /** The value after the warm-up, in the unit of {@link #field}; NaN if not measured. */
    public double of(Run run) {
        return of(run, run.afterWarmup());
    }

    double of(Run run, Interval afterWarmup) {
        return value.applyAsDouble(run, afterWarmup);
    }

    /** The estimate in the unit of {@link #heading}. */
    public Estimate scaled(Estimate estimate) {
        return estimate.times(shownScale);
    }

    /** The same as text. */
    public String show(Estimate estimate) {
        return scaled(estimate).format(decimals);
    }
}
