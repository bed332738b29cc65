package org.pathwise.cli.lab;

import java.util.ArrayList;
import java.util.List;

/**
 * What became of one UDP packet, as one receiver saw it.
 *
 * @param delaySeconds NaN if it never arrived
 * @param hops the switch-to-switch links that it crossed
 */
public record Packet(double sentSeconds, int flow, double delaySeconds, int hops) {
    static Packet sent(double seconds, int flow) {
        return new Packet(seconds, flow, Double.NaN, 0);
    }

    Packet delivered(double afterSeconds, int linksCrossed) {
        return new Packet(sentSeconds, flow, afterSeconds, linksCrossed);
    }

    public boolean arrived() {
        return !Double.isNaN(delaySeconds);
    }

    public double arrivalSeconds() {
        return sentSeconds + delaySeconds;
    }

    /** The longest time without a delivery, for packets of one flow in the order of sending; NaN if there are none. */
    public static double longestGapMs(List<Packet> packets) {
        if (packets.isEmpty()) {
            return Double.NaN;
        }
        double first = packets.get(0).sentSeconds;
        double last = packets.get(packets.size() - 1).sentSeconds;
        List<Packet> arrived =
                new ArrayList<>(packets.stream().filter(Packet::arrived).toList());
        if (arrived.isEmpty()) {
            return 1000 * (last - first);
        }
        double longest =
                Math.max(arrived.get(0).sentSeconds - first, last - arrived.get(arrived.size() - 1).sentSeconds);
        arrived.sort((one, other) -> Double.compare(one.arrivalSeconds(), other.arrivalSeconds()));
        for (int next = 1; next < arrived.size(); next++) {
            longest = Math.max(
                    longest,
                    arrived.get(next).arrivalSeconds() - arrived.get(next - 1).arrivalSeconds());
        }
        return 1000 * longest;
    }
}
