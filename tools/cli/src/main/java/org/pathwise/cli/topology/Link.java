package org.pathwise.cli.topology;

/** One direction of a cable, between nodes given by their numbers. */
public record Link(int from, int to, double bitsPerSecond, double delaySeconds, int queuePackets, double lossRatio) {
    /** The same properties in the other direction. */
    public Link reversed() {
        return new Link(to, from, bitsPerSecond, delaySeconds, queuePackets, lossRatio);
    }

    public Link withRate(double newBitsPerSecond) {
        return new Link(from, to, newBitsPerSecond, delaySeconds, queuePackets, lossRatio);
    }
}
