package org.pathwise.routing.multicast;

import java.util.HashMap;
import java.util.Map;

/**
 * The queues that drove one stream off links. Such a link looks better once the stream has gone, and would draw it back
 * at once. So it is charged with the queue that it had, and the charge fades. Leaving a queue is never held up.
 */
final class QueueMemory {
    private static final double FADING_SECONDS = 15;

    private final Map<Integer, Double> chargesMs = new HashMap<>();
    private double chargedSeconds;

    /** Charges add up, so a stream that keeps coming back stays away for longer. */
    void charge(int link, double queueMs, double nowSeconds) {
        double share = remainingShare(nowSeconds);
        chargesMs.replaceAll((other, chargeMs) -> share * chargeMs);
        chargedSeconds = nowSeconds;
        chargesMs.merge(link, Math.max(0, queueMs), Double::sum);
    }

    /** These costs or delays, with the charges added outside the present tree. Inside it, measurements tell the truth. */
    double[] addedTo(double[] measuredMs, MulticastTree present, double nowSeconds) {
        double[] chargedMs = measuredMs.clone();
        double share = remainingShare(nowSeconds);
        chargesMs.forEach((link, chargeMs) -> chargedMs[link] += share * chargeMs);
        for (int link : present.links()) {
            chargedMs[link] = measuredMs[link];
        }
        return chargedMs;
    }

    private double remainingShare(double nowSeconds) {
        return Math.exp(Math.min(0, chargedSeconds - nowSeconds) / FADING_SECONDS);
    }
}
