package org.pathwise.cli.simulator;

import org.pathwise.cli.results.DelayHistogram;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.LinkActivity;

/** Counts the UDP packets of the interval under way. A packet counts in the interval in which it ends. */
final class Tally implements Frame.Sender {
    private final Clock clock;
    private final Wire[] wires;
    private final DelayHistogram delays;
    private final Gaps gaps;
    private final long warmupNs;
    private double startSeconds;
    private long sent;
    private long delivered;
    private long dropped;
    private double delaySumMs;
    private long hopSum;

    Tally(Clock clock, Fabric fabric, DelayHistogram delays, Gaps gaps, double warmupSeconds) {
        this.gaps = gaps;
        this.clock = clock;
        wires = fabric.wires;
        this.delays = delays;
        warmupNs = Clock.toNs(warmupSeconds);
    }

    void sent() {
        sent++;
    }

    @Override
    public void arrived(Frame frame) {
        double delayMs = (clock.nowNs() - frame.sentNs) / 1e6;
        delivered++;
        delaySumMs += delayMs;
        hopSum += frame.hops();
        if (clock.nowNs() >= warmupNs) {
            delays.add(delayMs);
            gaps.arrived(frame);
        }
    }

    @Override
    public void lost(Frame frame) {
        dropped++;
    }

    /** Forgets how busy the links have been. */
    void restartLinks() {
        for (Wire wire : wires) {
            wire.busyNs = 0;
        }
    }

    /** Ends the interval, and begins the next. */
    Interval close(double endSeconds, long inFlight, long ruleChanges) {
        double[] utilization = new double[wires.length];
        for (int link = 0; link < wires.length; link++) {
            utilization[link] = wires[link].busyNs / 1e9 / (endSeconds - startSeconds);
        }
        restartLinks();
        Interval interval = new Interval(
                startSeconds,
                endSeconds,
                sent,
                delivered,
                dropped,
                inFlight,
                delaySumMs,
                hopSum,
                ruleChanges,
                LinkActivity.of(utilization));
        startSeconds = endSeconds;
        sent = 0;
        delivered = 0;
        dropped = 0;
        delaySumMs = 0;
        hopSum = 0;
        return interval;
    }
}
