package org.pathwise.cli.scenario;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A stream from one host to whichever hosts have joined.
 *
 * @param address an IPv4 multicast address
 * @param bitsPerSecond as links see it, headers included; the load does not change it
 * @param memberships in order of time; the first receivers join at 0
 */
public record MulticastGroup(
        String address,
        int source,
        double bitsPerSecond,
        OptionalDouble delayBoundSeconds,
        List<Membership> memberships) {
    /** A host joins or leaves. */
    public record Membership(double atSeconds, int host, boolean joins) {}

    public MulticastGroup {
        memberships = List.copyOf(memberships);
    }
}
