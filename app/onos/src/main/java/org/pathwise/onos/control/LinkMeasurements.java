package org.pathwise.onos.control;

import org.pathwise.onos.fabric.Fabric;
import org.pathwise.routing.network.LinkState;

/** What telemetry knows of the links. */
public interface LinkMeasurements {
    /**
     * The latest state of each of the fabric's links, by link number. A link is down if the fabric says so, or if it
     * has fallen silent. Any thread may ask.
     */
    LinkState[] linkStates(Fabric fabric);
}
