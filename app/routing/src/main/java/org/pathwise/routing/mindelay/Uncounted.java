package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Snapshot;

/**
 * Stands in for the demands that the flow counters have yet to show.
 *
 * <p>A large network's counters are read only every few seconds or minutes. Meanwhile, what the ports carry beyond the
 * counted demands is taken to flow evenly between all switches, so that a plan can move it.
 */
final class Uncounted {
    /** Counters that come sooner are worth waiting for. */
    private static final double SLOW_SECONDS = 2;

    /** Routes of other lengths, and full queues, change the sum of the ports' rates by about this share. */
    private static final double TOLERANCE = 0.15;

    private double countedSeconds = Double.NaN;
    private double gapSeconds;
    private double evenBps;

    /** From each switch to each other. */
    double evenBps() {
        return evenBps;
    }

    void counted(double nowSeconds) {
        gapSeconds = nowSeconds - countedSeconds;
        countedSeconds = nowSeconds;
        evenBps = isSlow(nowSeconds) ? evenBps : 0;
    }

    boolean isSlow(double nowSeconds) {
        return gapSeconds > SLOW_SECONDS || nowSeconds - countedSeconds > SLOW_SECONDS;
    }

    /** Fits the even demand to the ports, and says whether it has changed. The loads include it as it was. */
    boolean fit(Snapshot snapshot, Loads loads, double nowSeconds) {
        countedSeconds = Double.isNaN(countedSeconds) ? nowSeconds : countedSeconds;
        double carriedBps = IntStream.range(0, snapshot.network().linkCount())
                .mapToDouble(link -> snapshot.link(link).rateBps())
                .sum();
        double excessBps = carriedBps - Arrays.stream(loads.totalBps()).sum();
        if (!isSlow(nowSeconds) || Math.abs(excessBps) <= TOLERANCE * carriedBps || (excessBps < 0 && evenBps == 0)) {
            return false;
        }
        evenBps = Math.max(0, evenBps + excessBps / Math.max(1, loads.hopsOfAllPairs()));
        return true;
    }
}
