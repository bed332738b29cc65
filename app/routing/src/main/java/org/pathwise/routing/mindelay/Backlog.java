package org.pathwise.routing.mindelay;

import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;

/** Tells a queue that stands from one that comes and goes by chance, and gives it room to drain. */
final class Backlog {
    static final Parameter<Double> DRAIN_SECONDS = Parameter.number(
            "drainSeconds", 1.5, 0.1, 1000, "The time in which a plan aims to empty a queue that stands");

    /** Chasing a queue of up to this many packets would keep steady routes moving. */
    private static final double CHANCE_PACKETS = 10;

    /** Just after the demands or the links have changed, a shorter queue is more likely their doing than chance. */
    private static final double UPSET_CHANCE_PACKETS = 3;

    private static final double UPSET_SECONDS = 2;

    private double upsetSeconds = Double.NEGATIVE_INFINITY;

    /** The demands or the links have changed. */
    void upset(double nowSeconds) {
        upsetSeconds = nowSeconds;
    }

    /** The room that a link needs to work off its backlog. */
    double drainingBps(LinkState link, Settings settings, double nowSeconds) {
        if (!link.up()) {
            return 0;
        }
        double chancePackets = nowSeconds - upsetSeconds < UPSET_SECONDS ? UPSET_CHANCE_PACKETS : CHANCE_PACKETS;
        double backlogMs =
                link.queueMs() - chancePackets * link.transmissionMs(settings.get(LinkCostModel.PACKET_BYTES));
        return Math.max(0, backlogMs) / 1000 * link.capacityBps() / settings.get(DRAIN_SECONDS);
    }
}
