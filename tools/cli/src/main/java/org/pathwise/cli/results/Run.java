package org.pathwise.cli.results;

import java.util.ArrayList;
import java.util.List;
import org.pathwise.cli.scenario.ModeChoice;

/**
 * One mode under one seed, in the lab or the simulator. Figures that were not measured are NaN.
 *
 * @param delays of the packets after the warm-up
 * @param longestGapMs the longest time that a flow went without a delivery
 * @param machineBound whether the machine, not the links, limited the traffic; a note then says how
 */
public record Run(
        ModeChoice choice,
        long seed,
        double warmupSeconds,
        List<Interval> intervals,
        DelayHistogram.Percentiles delays,
        double tcpGoodputBps,
        double longestGapMs,
        List<GroupResult> groups,
        boolean machineBound,
        List<String> notes) {

    /** The slowest flow that counts for the longest gap. The pauses of a slower one would pass for outages. */
    public static final double GAP_PACKETS_PER_SECOND = 100;

    public Run {
        intervals = List.copyOf(intervals);
        groups = List.copyOf(groups);
        notes = List.copyOf(notes);
    }

    public static Builder builder(ModeChoice choice, long seed, double warmupSeconds) {
        return new Builder(choice, seed, warmupSeconds);
    }

    public String label() {
        return choice.label();
    }

    /** The sum of the intervals that lie mostly after the warm-up. */
    public Interval afterWarmup() {
        return Interval.sum(intervals.stream()
                .filter(interval -> interval.startSeconds() + interval.seconds() / 2 >= warmupSeconds)
                .toList());
    }

    /** Collects a run while it happens. */
    public static final class Builder {
        private final ModeChoice choice;
        private final long seed;
        private final double warmupSeconds;
        private final List<Interval> intervals = new ArrayList<>();
        private final DelayHistogram delays = new DelayHistogram();
        private final List<GroupResult> groups = new ArrayList<>();
        private final List<String> notes = new ArrayList<>();
        private double tcpGoodputBps = Double.NaN;
        private double longestGapMs = Double.NaN;
        private boolean machineBound;

        private Builder(ModeChoice choice, long seed, double warmupSeconds) {
            this.choice = choice;
            this.seed = seed;
            this.warmupSeconds = warmupSeconds;
        }

        /** Where the caller adds the delays of the packets after the warm-up. */
        public DelayHistogram delays() {
            return delays;
        }

        public Builder interval(Interval next) {
            intervals.add(next);
            return this;
        }

        public Builder tcpGoodputBps(double goodputBps) {
            tcpGoodputBps = goodputBps;
            return this;
        }

        public Builder longestGapMs(double gapMs) {
            longestGapMs = gapMs;
            return this;
        }

        public Builder group(GroupResult group) {
            groups.add(group);
            return this;
        }

        public Builder note(String note) {
            notes.add(note);
            return this;
        }

        /** Marks the run as limited by the machine, with the evidence. */
        public Builder machineBound(String evidence) {
            machineBound = true;
            return note("the machine, not the links, was the bottleneck: " + evidence);
        }

        public Run build() {
            return new Run(
                    choice,
                    seed,
                    warmupSeconds,
                    intervals,
                    delays.percentiles(),
                    tcpGoodputBps,
                    longestGapMs,
                    groups,
                    machineBound,
                    notes);
        }
    }
}
