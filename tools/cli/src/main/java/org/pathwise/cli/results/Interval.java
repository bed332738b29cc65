package org.pathwise.cli.results;

import java.util.List;

/**
 * What happened during one stretch of a run. It holds sums, not means, so that intervals add up exactly.
 *
 * @param inFlight packets on their way when the interval ended
 * @param delaySumMs one-way delay, summed over the delivered packets
 * @param hopSum switch-to-switch links crossed, summed over the delivered packets; NaN if not measured
 * @param ruleChanges next-hop entries that changed
 */
public record Interval(
        double startSeconds,
        double endSeconds,
        long sent,
        long delivered,
        long dropped,
        long inFlight,
        double delaySumMs,
        double hopSum,
        long ruleChanges,
        LinkActivity links) {

    /** One interval that covers consecutive ones. */
    public static Interval sum(List<Interval> parts) {
        if (parts.isEmpty()) {
            return new Interval(0, 0, 0, 0, 0, 0, 0, 0, 0, LinkActivity.NONE);
        }
        Interval last = parts.get(parts.size() - 1);
        double[] seconds = parts.stream().mapToDouble(Interval::seconds).toArray();
        return new Interval(
                parts.get(0).startSeconds,
                last.endSeconds,
                parts.stream().mapToLong(Interval::sent).sum(),
                parts.stream().mapToLong(Interval::delivered).sum(),
                parts.stream().mapToLong(Interval::dropped).sum(),
                last.inFlight,
                parts.stream().mapToDouble(Interval::delaySumMs).sum(),
                parts.stream().mapToDouble(Interval::hopSum).sum(),
                parts.stream().mapToLong(Interval::ruleChanges).sum(),
                LinkActivity.mean(parts.stream().map(Interval::links).toList(), seconds));
    }

    public double seconds() {
        return endSeconds - startSeconds;
    }

    /** NaN when nothing was delivered. */
    public double meanDelayMs() {
        return delivered == 0 ? Double.NaN : delaySumMs / delivered;
    }

    /** NaN when nothing was delivered. */
    public double meanHops() {
        return delivered == 0 ? Double.NaN : hopSum / delivered;
    }

    /** The dropped share of the packets whose fate is known; NaN when there are none. */
    public double lossRatio() {
        return (double) dropped / (delivered + dropped);
    }

    public double ruleChangesPerSecond() {
        return ruleChanges / seconds();
    }
}
