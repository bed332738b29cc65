package org.pathwise.routing.multicast;

import java.util.Arrays;
import java.util.Objects;

/** Where one stream enters the network, and the switches that want it. */
public final class Audience {
    final int source;
    final int[] receivers;
    final double delayBoundMs;

    /** The receivers may come in any order and repeat. The bound may be {@link TreeProblem#NO_BOUND}. */
    public Audience(int source, int[] receivers, double delayBoundMs) {
        this.source = source;
        this.receivers = Arrays.stream(receivers).distinct().sorted().toArray();
        this.delayBoundMs = delayBoundMs;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Audience)) {
            return false;
        }
        Audience that = (Audience) other;
        return source == that.source && Arrays.equals(receivers, that.receivers) && delayBoundMs == that.delayBoundMs;
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, Arrays.hashCode(receivers), delayBoundMs);
    }
}
