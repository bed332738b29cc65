package org.pathwise.routing.mindelay;

/** The traffic from one host toward one switch: the smallest unit that a rule can place. */
public final class Flow {
    /** The source of traffic that has no rule of its own, and follows the default next hops. */
    static final int ANYONE = -1;

    private final int source;
    private final int ingress;
    private final int destination;
    private final double rateBps;
    private final boolean divisible;

    /** A flow is {@code divisible} if a switch's hash can spread it, as it can TCP connections. */
    public Flow(int source, int ingress, int destination, double rateBps, boolean divisible) {
        this.source = source;
        this.ingress = ingress;
        this.destination = destination;
        this.rateBps = rateBps;
        this.divisible = divisible;
    }

    public int source() {
        return source;
    }

    public int ingress() {
        return ingress;
    }

    public int destination() {
        return destination;
    }

    public double rateBps() {
        return rateBps;
    }

    public boolean divisible() {
        return divisible;
    }

    Flow withRate(double otherBps) {
        return new Flow(source, ingress, destination, otherBps, divisible);
    }
}
