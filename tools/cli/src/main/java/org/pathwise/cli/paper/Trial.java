package org.pathwise.cli.paper;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pathwise.cli.report.Timeline;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.results.Variant;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.Phase;

/**
 * One of the paper's experiments with its runs, and the measures that the claims rest on. Times and delays are in the
 * paper's unit of time, which its scenarios make a second; loads are in packets per unit.
 */
record Trial(String name, Experiment experiment, List<Variant> variants) {
    /** A network that delivers less than this share of what it is given has queues that grow. */
    private static final double KEEPS_UP = 0.98;

    static double delay(Interval interval) {
        return interval.meanDelayMs() / 1000;
    }

    /** What all seeds of a variant saw between two times, together. */
    static Interval pooled(Variant variant, double from, double to) {
        return Interval.sum(variant.runs().stream()
                .flatMap(run -> between(run, from, to).stream())
                .toList());
    }

    static List<Interval> between(Run run, double from, double to) {
        return run.intervals().stream()
                .filter(interval -> interval.startSeconds() >= from && interval.endSeconds() <= to)
                .toList();
    }

    static Timeline timeline(Variant variant) {
        return Timeline.of(variant, Integer.MAX_VALUE);
    }

    boolean has(String mode) {
        return variants.stream().anyMatch(variant -> variant.label().equals(mode));
    }

    double end() {
        return experiment.timing().durationSeconds();
    }

    double loadAt(double time) {
        Phase phase = experiment.phaseAt(time);
        return phase.demands().totalBitsPerSecond() * phase.factorAt(time) / experiment.packetBits();
    }

    /** The stretch after the warm-up. */
    Interval steady(String mode) {
        return pooled(variant(mode), experiment.timing().warmupSeconds(), end());
    }

    boolean jams(String mode) {
        return jams(mode, experiment.timing().warmupSeconds(), end());
    }

    boolean jams(String mode, double from, double to) {
        Interval stretch = pooled(variant(mode), from, to);
        return stretch.delivered() < KEEPS_UP * stretch.sent();
    }

    /** From when the delay keeps within a limit; infinite if it does not by the end of the warm-up. */
    double settlesAt(String mode, double limit) {
        double[] delays = delays(mode);
        // The first packets to arrive are the quick ones, so a run can start below the limit before it has learned.
        int firstAbove = IntStream.range(0, delays.length / 10)
                .filter(point -> !(delays[point] <= limit))
                .findFirst()
                .orElse(0);
        double time = split(firstAbove, delays.length, point -> !(delays[point] <= limit));
        return time < experiment.timing().warmupSeconds() ? time : Double.POSITIVE_INFINITY;
    }

    /** The load, rising after the warm-up, up to which the delay keeps within a limit. */
    double sustainedLoad(String mode, double limit) {
        double[] delays = delays(mode);
        int first =
                (int) (experiment.timing().warmupSeconds() / experiment.timing().intervalSeconds());
        return loadAt(split(first, delays.length, point -> delays[point] <= limit));
    }

    /** The time that best parts the points of which something holds from later ones, so that no stray point decides. */
    private double split(int first, int count, IntPredicate holds) {
        int best = first;
        int lead = 0;
        for (int point = first; point < count; point++) {
            lead += holds.test(point) ? 1 : -1;
            if (lead > 0) {
                best = point + 1;
                lead = 0;
            }
        }
        return best * experiment.timing().intervalSeconds();
    }

    private double[] delays(String mode) {
        return timeline(variant(mode)).estimates(Trial::delay).stream()
                .mapToDouble(Estimate::mean)
                .toArray();
    }

    private Variant variant(String mode) {
        return variants.stream()
                .filter(variant -> variant.label().equals(mode))
                .findFirst()
                .orElseThrow();
    }
}
