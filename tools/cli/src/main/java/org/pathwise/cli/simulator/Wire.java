package org.pathwise.cli.simulator;

import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.topology.Link;

/** One direction of a cable as it really is, with the counters of the ports at its ends. */
final class Wire {
    final int from;
    final int to;
    final Port port;
    private final long processingNs;

    double nsPerBit;

    /** Propagation, and the processing in the switch where it starts. */
    long latencyNs;

    double lossRatio;
    boolean up = true;

    /** When it last went down or came up. */
    long changedNs = -Clock.NEVER;

    long busyNs;
    long sentBits;
    long sentPackets;
    long receivedPackets;
    long droppedPackets;

    Wire(Link link, double processingSeconds, Port port) {
        from = link.from();
        to = link.to();
        this.port = port;
        processingNs = Clock.toNs(processingSeconds);
        nsPerBit = 1e9 / link.bitsPerSecond();
        latencyNs = processingNs + Clock.toNs(link.delaySeconds());
        lossRatio = link.lossRatio();
    }

    double bitsPerSecond() {
        return 1e9 / nsPerBit;
    }

    long transmissionNs(int bits) {
        return (long) Math.min((double) Clock.NEVER, bits * nsPerBit);
    }

    void apply(Event.LinkChange change) {
        change.bitsPerSecond().ifPresent(rate -> nsPerBit = 1e9 / rate);
        change.delaySeconds().ifPresent(delay -> latencyNs = processingNs + Clock.toNs(delay));
        change.lossRatio().ifPresent(loss -> lossRatio = loss);
    }
}
