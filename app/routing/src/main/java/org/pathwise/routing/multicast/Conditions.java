package org.pathwise.routing.multicast;

import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Snapshot;

/** What all streams see of the network at one step. */
final class Conditions {
    final Snapshot snapshot;
    final Settings settings;
    final double nowSeconds;

    /** Smoothed and weighted, as for unicast. */
    final double[] costsMs;

    /** Smoothed, and not weighted. */
    final double[] delaysMs;

    Conditions(Snapshot snapshot, Settings settings, double nowSeconds, double[] costsMs, double[] delaysMs) {
        this.snapshot = snapshot;
        this.settings = settings;
        this.nowSeconds = nowSeconds;
        this.costsMs = costsMs;
        this.delaysMs = delaysMs;
    }
}
