package org.pathwise.cli.results;

/**
 * What the receivers of one multicast group saw. Figures that were not measured are NaN.
 *
 * @param expected packets sent while a receiver was a member, summed over the receivers
 * @param delivered those of them that arrived, each counted once
 * @param duplicates further copies that arrived
 * @param strays packets that reached a host that was not a member
 * @param longestJoinMs the longest wait from a join to its first packet
 * @param longestGapMs the longest time from a packet that a member missed to the next that it got, as they were sent
 */
public record GroupResult(
        String group,
        int receivers,
        long expected,
        long delivered,
        long duplicates,
        long strays,
        double meanDelayMs,
        double longestJoinMs,
        double longestGapMs) {

    public double lossRatio() {
        return (double) (expected - delivered) / expected;
    }
}
