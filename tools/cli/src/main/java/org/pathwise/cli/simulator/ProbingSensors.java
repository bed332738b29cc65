package org.pathwise.cli.simulator;

import java.util.SplittableRandom;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.telemetry.LinkMeter;
import org.pathwise.routing.telemetry.LinkMonitor;
import org.pathwise.routing.telemetry.Sampling;

/** Feeds the app's own monitor as the app does: with probes that wait in the data queues, and sampled counters. */
final class ProbingSensors implements Sensors, Frame.Sender {
    private static final int PROBE_BITS = 8 * 60;

    /** What is left in a probe's transit time of the control channel's, after the app has subtracted its estimate. */
    private static final double PROBE_NOISE_MS = 0.3;

    /** What Open vSwitch reports, whatever the shaping. */
    private static final double CLAIMED_BPS = 10e9;

    private final Clock clock;
    private final Wire[] wires;
    private final double periodSeconds;
    private final SplittableRandom random;
    private final LinkMonitor monitor = new LinkMonitor();

    ProbingSensors(Clock clock, Fabric fabric, boolean capacitiesKnown, SplittableRandom random) {
        this.clock = clock;
        wires = fabric.wires;
        periodSeconds = Sampling.probePeriodSeconds(fabric.network);
        this.random = random;
        for (int link = 0; link < wires.length; link++) {
            monitor.link(link).setCapacity(capacitiesKnown ? wires[link].bitsPerSecond() : 0, CLAIMED_BPS);
        }
    }

    /** Spreads the links' turns evenly over the period. */
    void start(DataPlane plane) {
        for (int link = 0; link < wires.length; link++) {
            int probed = link;
            clock.every(periodSeconds, periodSeconds * link / wires.length, () -> sample(probed, plane));
        }
    }

    @Override
    public LinkState[] states() {
        return monitor.states(wires.length);
    }

    @Override
    public void reported(int link, boolean up) {
        monitor.link(link).setConnected(up);
    }

    @Override
    public void arrived(Frame probe) {
        double transitMs = (clock.nowNs() - probe.sentNs) / 1e6 + random.nextDouble(-PROBE_NOISE_MS, PROBE_NOISE_MS);
        monitor.link(probe.link).probeArrived(probe.sequence, transitMs, clock.nowSeconds());
    }

    @Override
    public void lost(Frame probe) {
        // The monitor finds the gap in the sequence numbers.
    }

    private void sample(int link, DataPlane plane) {
        Wire wire = wires[link];
        LinkMeter meter = monitor.link(link);
        double now = clock.nowSeconds();
        meter.queueDropped(wire.droppedPackets, now);
        meter.portSent(wire.sentBits / 8, wire.sentPackets, now, now);
        meter.portReceived(wire.receivedPackets, now);
        Frame probe = plane.newFrame(this, PROBE_BITS);
        probe.sequence = meter.probeSent();
        plane.sendOver(probe, link);
    }
}
