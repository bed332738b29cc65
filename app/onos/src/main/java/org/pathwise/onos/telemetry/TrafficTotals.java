package org.pathwise.onos.telemetry;

import org.pathwise.routing.network.LinkState;

/** The hosts' traffic over the whole network, as far as the ports show it. */
public final class TrafficTotals {
    private final double deliveredBps;
    private final double meanDelayMs;
    private final double lossRatio;

    /**
     * Adds up the links.
     *
     * @param deliveredBps what the switches send to hosts
     * @param probeBps what probes add to the rate of each link
     */
    public TrafficTotals(LinkState[] links, double deliveredBps, double probeBps) {
        double bitsInFlight = 0;
        double lostBps = 0;
        for (LinkState link : links) {
            double dataBps = Math.max(0, link.rateBps() - probeBps);
            bitsInFlight += dataBps * (link.propagationMs() + link.queueMs()) / 1e3;
            lostBps += dataBps * link.lossRatio() / Math.max(1 - link.lossRatio(), Double.MIN_NORMAL);
        }
        this.deliveredBps = deliveredBps;
        // So little beside the probes is the chatter of link discovery, or lost in their error.
        boolean traffic = deliveredBps > probeBps * links.length / 4;
        meanDelayMs = traffic ? bitsInFlight / deliveredBps * 1e3 : Double.NaN;
        lossRatio = traffic ? lostBps / (lostBps + deliveredBps) : 0;
    }

    public double deliveredBps() {
        return deliveredBps;
    }

    /** Propagation and queueing from host to host, by Little's law. NaN without traffic. */
    public double meanDelayMs() {
        return meanDelayMs;
    }

    public double lossRatio() {
        return lossRatio;
    }
}
