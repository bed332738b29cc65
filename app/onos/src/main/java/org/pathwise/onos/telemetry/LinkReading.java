package org.pathwise.onos.telemetry;

import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.telemetry.CapacitySource;
import org.pathwise.routing.telemetry.LinkMeter;

/** The state of a link, with the details that users want to see and routing does not need. */
public final class LinkReading {
    private final LinkState state;
    private final boolean silent;
    private final CapacitySource capacitySource;
    private final long droppedPackets;
    private final double smoothRateBps;

    public LinkReading(LinkState state, LinkMeter meter) {
        this.state = state;
        silent = meter.isSilent();
        capacitySource = meter.capacitySource();
        droppedPackets = meter.droppedPackets();
        smoothRateBps = meter.smoothRateBps();
    }

    public LinkState state() {
        return state;
    }

    /** Whether the link is down because it delivers nothing, although its ports are up. */
    public boolean silent() {
        return silent;
    }

    /** The state's own rate is read over so few packets that a picture of it would flicker. */
    public double smoothUtilization() {
        return state.up() ? Math.rint(100 * smoothRateBps / state.capacityBps()) / 100 : Double.NaN;
    }

    public CapacitySource capacitySource() {
        return capacitySource;
    }

    /** What the port's queues have dropped since activation. */
    public long droppedPackets() {
        return droppedPackets;
    }
}
