package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Snapshot;

/**
 * Tells from the ports' rates that all demands have grown or shrunk together, before the flow counters can.
 *
 * <p>Flow counters are up to a second old, which is long enough to fill a queue. Port counters are fresh, but say only
 * by what factor the links carry more than the known demands explain. That factor is the median over the links, so one
 * new flow or one full link does not move it.
 *
 * <p>The samples that first show a rise began before it, and a queue fills while later ones are awaited. So a rise is
 * answered at once, and taken to go on for one more step as it did in the last. A fall can wait for whole samples.
 */
final class Surge {
    /** The time that a port's rate covers. */
    private static final double SAMPLE_SECONDS = 0.2;

    /** By then the flow counters have covered a whole poll of the new traffic. */
    private static final double COUNTERS_LAG_SECONDS = 1.2;

    /** For so long after routes change, the ports still show the old ones. */
    private static final double PORTS_LAG_SECONDS = 0.5;

    /** For so long after a rise first shows, the ports are still catching up with it, on the old routes. */
    private static final double RISING_SECONDS = 0.35;

    private static final double DEVIATIONS = 4;
    private static final double LEAST_CHANGE = 0.3;

    /** A median varies more than a count. */
    private static final double VARIANCE_PER_PACKET = 1.5;

    private double reroutedSeconds = Double.NEGATIVE_INFINITY;
    private double beganSeconds = Double.NEGATIVE_INFINITY;
    private int unusualSteps;
    private boolean rising;
    private double packetsPerSecond;
    private double lastRatio = 1;

    /** What the known demands were, and put on each link, when the surge began. */
    private double formerPacketsPerSecond;

    private double[] formerBps = new double[0];

    void rerouted(double nowSeconds) {
        reroutedSeconds = nowSeconds;
    }

    /**
     * The factor by which the demands are to be scaled.
     *
     * @param routedBps the load that the known demands put on each link
     * @param knownPacketsPerSecond the sum of those demands
     */
    double factor(Snapshot snapshot, double[] routedBps, double knownPacketsPerSecond, double nowSeconds) {
        if (knownPacketsPerSecond < 1) {
            return 1;
        }
        if (rising && nowSeconds - beganSeconds < RISING_SECONDS) {
            double ratio = medianRatio(snapshot, formerBps);
            packetsPerSecond = Math.max(packetsPerSecond, ahead(ratio) * formerPacketsPerSecond);
            lastRatio = ratio;
        } else if (nowSeconds - reroutedSeconds > PORTS_LAG_SECONDS) {
            double ratio = overloads(snapshot, routedBps) ? 1 : medianRatio(snapshot, routedBps);
            double chance = DEVIATIONS * Math.sqrt(VARIANCE_PER_PACKET / (knownPacketsPerSecond * SAMPLE_SECONDS));
            unusualSteps = Math.abs(ratio - 1) > Math.max(LEAST_CHANGE, chance) ? unusualSteps + 1 : 0;
            // A lasting difference is not a surge, and is LoadCheck's.
            if (unusualSteps == (ratio > 1 ? 1 : 2)) {
                beganSeconds = nowSeconds;
                rising = ratio > 1;
                formerBps = routedBps;
                formerPacketsPerSecond = knownPacketsPerSecond;
                packetsPerSecond = ahead(ratio) * knownPacketsPerSecond;
            }
            lastRatio = ratio;
        } else {
            lastRatio = 1;
        }
        double factor = packetsPerSecond / knownPacketsPerSecond;
        return nowSeconds - beganSeconds < COUNTERS_LAG_SECONDS && rising == factor > 1 ? factor : 1;
    }

    private double ahead(double ratio) {
        return ratio + Math.max(0, ratio - Math.max(1, lastRatio));
    }

    /** Then ports say nothing of the demands: the full link, and those behind it, carry less than is sent. */
    private static boolean overloads(Snapshot snapshot, double[] routedBps) {
        return IntStream.range(0, routedBps.length)
                .anyMatch(link -> routedBps[link] > snapshot.link(link).capacityBps());
    }

    /** Each link counts by its load. */
    private static double medianRatio(Snapshot snapshot, double[] routedBps) {
        int[] links = IntStream.range(0, routedBps.length)
                .filter(link -> routedBps[link] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(link -> snapshot.link(link).rateBps() / routedBps[link]))
                .mapToInt(link -> link)
                .toArray();
        double restBps =
                Arrays.stream(links).mapToDouble(link -> routedBps[link]).sum() / 2;
        for (int link : links) {
            restBps -= routedBps[link];
            if (restBps <= 0) {
                return snapshot.link(link).rateBps() / routedBps[link];
            }
        }
        return 1;
    }
}
