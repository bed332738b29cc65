package org.pathwise.routing.telemetry;

import org.pathwise.routing.network.LinkState;

/**
 * Collects the samples of one directed link. Counters are cumulative, and may start again from zero at any time.
 * {@code nowSeconds} is the caller's own steady clock.
 */
public final class LinkMeter {
    /** Replies that were held up arrive in a bunch, and so short an interval gives no usable rate. */
    private static final double MIN_INTERVAL_SECONDS = 0.02;

    private static final double RATE_MEMORY_SECONDS = 0.5;

    /** By Little's law, wait × packet rate is a queue's length. A shorter one may be a hiccup of the measurement. */
    private static final double STANDING_PACKETS = 3;

    /** Below this utilisation most probes meet an empty queue. */
    private static final double QUIET_UTILIZATION = 0.5;

    private final Delay delay = new Delay();
    private final Capacity capacity = new Capacity();
    private final Loss loss = new Loss();
    private final Silence silence = new Silence();
    private final Counter sentBytes = new Counter();
    private final Counter sentPackets = new Counter();
    private final Counter receivedPackets = new Counter();
    private final Counter drops = new Counter();

    private boolean connected = true;
    private long lastProbeSent;
    private long lastProbeAccounted;

    /** The first probes may leave before the far switch has the rule that catches them. */
    private boolean missingProbesExcused = true;

    private double lastSwitchSeconds = Double.NaN;
    private double rateBps;
    private double smoothRateBps;
    private double smoothPacketsPerSecond;
    private long droppedPackets;

    /** Sets the capacity that the operator gave and the speed that the port claims; 0 stands for "none". */
    public void setCapacity(double configuredBps, double claimedBps) {
        capacity.describe(configuredBps, claimedBps);
    }

    /** Tells whether the topology holds this link, with both of its ports up. */
    public void setConnected(boolean nowConnected) {
        if (nowConnected && !connected) {
            lastProbeAccounted = lastProbeSent;
            missingProbesExcused = true;
            silence.end();
            loss.forget();
            delay.forgetQueue();
            lastSwitchSeconds = Double.NaN;
            rateBps = 0;
        }
        connected = nowConnected;
    }

    /** Notes that a probe leaves, and returns the sequence number that it must carry. */
    public long probeSent() {
        silence.probeSent();
        return ++lastProbeSent;
    }

    /** Tells that the probes missing before the next one were not lost by the link. */
    public void excuseMissingProbes() {
        missingProbesExcused = true;
    }

    /**
     * Takes a probe that crossed the link. One that was never sent, or is not newer than all before it, is ignored.
     *
     * @param transitMs propagation plus queueing, without the control channel's share; noise may make it negative
     * @return whether the probe was accepted
     */
    public boolean probeArrived(long sequence, double transitMs, double nowSeconds) {
        if (!probeArrivedUntimed(sequence, nowSeconds)) {
            return false;
        }
        delay.add(Math.max(0, transitMs), isQuiet(nowSeconds));
        if (queuedPackets() < STANDING_PACKETS && !loss.isDropping(nowSeconds)) {
            capacity.queueDrained();
        }
        return true;
    }

    /** Like {@link #probeArrived}, for a probe whose transit time is unknown. */
    public boolean probeArrivedUntimed(long sequence, double nowSeconds) {
        if (sequence <= lastProbeAccounted || sequence > lastProbeSent) {
            return false;
        }
        // A link that returns from silence starts afresh: its outage says nothing about its loss from now on.
        loss.probes(missingProbesExcused || silence.isSilent() ? 0 : sequence - lastProbeAccounted - 1, nowSeconds);
        missingProbesExcused = false;
        lastProbeAccounted = sequence;
        silence.end();
        return true;
    }

    /**
     * Takes the transmit counters of the port where the link starts.
     *
     * @param switchSeconds when the counters were read, by the switch's clock if it has one, else {@code nowSeconds}
     */
    public void portSent(long bytes, long packets, double switchSeconds, double nowSeconds) {
        silence.nearEndReported(nowSeconds);
        double seconds = switchSeconds - lastSwitchSeconds;
        if (seconds >= 0 && seconds < MIN_INTERVAL_SECONDS) {
            return;
        }
        lastSwitchSeconds = switchSeconds;
        long newBytes = sentBytes.advanceTo(bytes);
        long newPackets = sentPackets.advanceTo(packets);
        if (!(seconds > 0) || newBytes == Counter.UNKNOWN || newPackets == Counter.UNKNOWN) {
            capacity.queueDrained();
            return;
        }
        rateBps = newBytes * 8 / seconds;
        double weight = 1 - Math.exp(-seconds / RATE_MEMORY_SECONDS);
        smoothRateBps += weight * (rateBps - smoothRateBps);
        smoothPacketsPerSecond += weight * (newPackets / seconds - smoothPacketsPerSecond);
        loss.sent(newPackets, nowSeconds);
        capacity.sent(newBytes * 8.0, seconds, queuedPackets() >= STANDING_PACKETS || loss.isDropping(nowSeconds));
    }

    /** Takes the receive counter of the port where the link ends. Without it no link is ever declared silent. */
    public void portReceived(long packets, double nowSeconds) {
        silence.farEndReported(receivedPackets.advanceTo(packets) > 0, nowSeconds);
    }

    /** Takes the drop counter of the queues of the port where the link starts, if it has any. */
    public void queueDropped(long packets, double nowSeconds) {
        long newDrops = drops.advanceTo(packets);
        if (newDrops > 0) {
            droppedPackets += newDrops;
            loss.dropped(newDrops, nowSeconds);
        }
    }

    /** The packets that the port's queues have dropped since measuring began. */
    public long droppedPackets() {
        return droppedPackets;
    }

    /** Whether the link claims to be up and yet delivers nothing. */
    public boolean isSilent() {
        return connected && silence.isSilent();
    }

    public double rateBps() {
        return rateBps;
    }

    /** The mean of about the last half second. */
    public double smoothRateBps() {
        return smoothRateBps;
    }

    public double propagationMs() {
        return delay.propagationMs();
    }

    /** The capacity by this link's own evidence, without the guess from similar links. */
    public double capacityBps() {
        return capacity.bps(0);
    }

    public CapacitySource capacitySource() {
        return capacity.source();
    }

    Capacity capacity() {
        return capacity;
    }

    LinkState state(double typicalCapacityBps) {
        if (!connected || silence.isSilent()) {
            return LinkState.DOWN;
        }
        return LinkState.idle(capacity.bps(typicalCapacityBps), delay.propagationMs())
                .loaded(rateBps, delay.queueMs(), loss.ratio());
    }

    private double queuedPackets() {
        return delay.queueMs() / 1000 * smoothPacketsPerSecond;
    }

    /** Whether traffic cannot explain the delay: the link is far from full, or the wait would not hold one packet. */
    private boolean isQuiet(double nowSeconds) {
        if (loss.isDropping(nowSeconds)) {
            return false;
        }
        double busiestBps = Math.max(rateBps, smoothRateBps);
        return busiestBps <= QUIET_UTILIZATION * capacity.provenBps()
                || (capacity.source() == CapacitySource.ASSUMED && queuedPackets() < 1);
    }
}
