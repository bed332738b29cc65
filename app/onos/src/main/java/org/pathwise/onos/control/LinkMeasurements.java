package org.pathwise.onos.control;

import java.util.Set;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;

/** What telemetry knows of the links. */
public interface LinkMeasurements {
    /**
     * The latest state of each of the fabric's links, by link number. A link is down if the fabric says so, or if it
     * has fallen silent. Any thread may ask.
     */
    LinkState[] linkStates(Fabric fabric);

    /** The same, with the links of some switches marked down. */
    default Snapshot snapshot(Fabric fabric, Set<DeviceId> avoided) {
        LinkState[] states = linkStates(fabric);
        return Snapshot.of(
                fabric.network(),
                link -> avoided.contains(fabric.source(link).deviceId())
                                || avoided.contains(fabric.target(link).deviceId())
                        ? LinkState.DOWN
                        : states[link]);
    }
}
