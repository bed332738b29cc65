package org.pathwise.routing.mindelay;

import java.util.Arrays;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;

/**
 * Compares the load that the plan should put on each link with what its port really sends.
 *
 * <p>The difference is whatever the plan does not know: a hash that split unevenly, a misjudged demand, multicast or other
 * apps' traffic. As far as it is beyond chance, the next plan takes it as given.
 */
final class LoadCheck {
    private static final double CHANGE_DEVIATIONS = 3;
    private static final double BELIEF_DEVIATIONS = 2;
    private static final double JITTER_SECONDS = 0.05;

    private final RateWindow[] windows;
    private double packetBits = 1;

    LoadCheck(int linkCount) {
        windows = new RateWindow[linkCount];
        clear();
    }

    void clear() {
        Arrays.setAll(windows, link -> new RateWindow());
    }

    void update(Snapshot snapshot, double[] plannedBps, double seconds, int packetBytes) {
        packetBits = 8.0 * packetBytes;
        double[] memory = RateWindow.memory(seconds);
        for (int link = 0; link < windows.length && seconds > 0; link++) {
            LinkState state = snapshot.link(link);
            // A port cannot send more than its capacity, so a full one does not contradict a plan that overloads it.
            double expectedBps = Math.min(plannedBps[link], state.capacityBps());
            double packets = (state.rateBps() - expectedBps) * seconds / packetBits;
            windows[link].add(packets, Math.max(state.rateBps(), expectedBps) * seconds / packetBits, seconds, memory);
            int changed = windows[link].changedScale(CHANGE_DEVIATIONS, JITTER_SECONDS);
            if (changed != RateWindow.STEADY) {
                windows[link].forget(changed);
            }
        }
    }

    /** A better estimate of the same demands explains some of what seemed unplanned. */
    void revise(double[] beforeBps, double[] afterBps) {
        for (int link = 0; link < windows.length; link++) {
            windows[link].shift((beforeBps[link] - afterBps[link]) / packetBits);
        }
    }

    /** How much more a link carries than planned; negative if less. */
    double unplannedBps(int link) {
        RateWindow window = windows[link];
        double chance = BELIEF_DEVIATIONS * BELIEF_DEVIATIONS * (window.variance() + 1);
        double square = window.packets() * window.packets();
        return square <= chance ? 0 : (1 - chance / square) * window.packets() / window.seconds() * packetBits;
    }
}
