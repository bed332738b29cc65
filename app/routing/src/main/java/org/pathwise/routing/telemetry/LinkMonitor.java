package org.pathwise.routing.telemetry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathwise.routing.network.LinkState;

/**
 * Turns raw probe results and counters into a {@link LinkState} per directed link.
 *
 * <p>Feed each {@link #link} its samples as they come, and read {@link #states} at any time. Not thread-safe.
 */
public final class LinkMonitor {
    private final List<LinkMeter> meters = new ArrayList<>();

    /** The meter of a link, numbered as in the network. A new link is up and idle. */
    public LinkMeter link(int link) {
        while (meters.size() <= link) {
            meters.add(new LinkMeter());
        }
        return meters.get(link);
    }

    /** The state of links 0 to {@code linkCount - 1}, in a new array. */
    public LinkState[] states(int linkCount) {
        Map<Double, Double> typicalBps = typicalCapacityByClaim();
        LinkState[] states = new LinkState[linkCount];
        Arrays.setAll(states, link -> {
            LinkMeter meter = link(link);
            return meter.state(typicalBps.getOrDefault(meter.capacity().claimedBps(), 0.0));
        });
        return states;
    }

    /** Forgets what each link has shown of its capacity. */
    public void forgetCapacities() {
        meters.forEach(meter -> meter.capacity().forget());
    }

    /** Ports that claim the same speed are taken to be alike, until each has shown its own capacity. */
    private Map<Double, Double> typicalCapacityByClaim() {
        Map<Double, List<Double>> learned = new HashMap<>();
        for (LinkMeter meter : meters) {
            Capacity capacity = meter.capacity();
            if (capacity.source() == CapacitySource.LEARNED) {
                learned.computeIfAbsent(capacity.claimedBps(), claim -> new ArrayList<>())
                        .add(capacity.bps(0));
            }
        }
        Map<Double, Double> medians = new HashMap<>();
        learned.forEach((claim, capacities) -> {
            capacities.sort(null);
            medians.put(claim, capacities.get(capacities.size() / 2));
        });
        return medians;
    }
}
