package org.pathwise.routing.network;

/** What is known about one directed link at one moment. */
public final class LinkState {
    public static final LinkState DOWN = new LinkState(false, 0, 0, 0, 0, 0);

    private final boolean up;
    private final double capacityBps;
    private final double propagationMs;
    private final double queueMs;
    private final double rateBps;
    private final double lossRatio;

    private LinkState(
            boolean up, double capacityBps, double propagationMs, double queueMs, double rateBps, double lossRatio) {
        this.up = up;
        this.capacityBps = capacityBps;
        this.propagationMs = propagationMs;
        this.queueMs = queueMs;
        this.rateBps = rateBps;
        this.lossRatio = lossRatio;
    }

    /** A working link that carries nothing. */
    public static LinkState idle(double capacityBps, double propagationMs) {
        return new LinkState(true, capacityBps, propagationMs, 0, 0, 0);
    }

    /** This link with traffic on it. */
    public LinkState loaded(double rateBps, double queueMs, double lossRatio) {
        return new LinkState(up, capacityBps, propagationMs, queueMs, rateBps, lossRatio);
    }

    public boolean up() {
        return up;
    }

    /** Configured, else learned, else what the port claims. Positive while the link is up. */
    public double capacityBps() {
        return capacityBps;
    }

    public double propagationMs() {
        return propagationMs;
    }

    /** The wait in the port's queue that the latest probe saw. It is not smoothed. */
    public double queueMs() {
        return queueMs;
    }

    /** What the port sent since the previous sample. */
    public double rateBps() {
        return rateBps;
    }

    /** The recent share of offered packets that did not arrive. */
    public double lossRatio() {
        return lossRatio;
    }

    /** The time that the link needs to send a packet of this size. */
    public double transmissionMs(double packetBytes) {
        return packetBytes * 8_000 / capacityBps;
    }

    /** The reinforcement of TD-Routing's equation 1: link + bandwidth + queue delay. Infinite while down. */
    public double delayMs(double packetBytes) {
        return up ? propagationMs + transmissionMs(packetBytes) + queueMs : Double.POSITIVE_INFINITY;
    }
}
