package org.pathwise.onos.telemetry;

import java.util.List;
import org.pathwise.onos.fabric.Fabric;

/** The measurements as users see them. */
public interface LinkReadings {
    /** The latest reading of each of the fabric's links, by link number. Any thread may ask. */
    List<LinkReading> readings(Fabric fabric);

    TrafficTotals totals();

    /** Forgets the capacities that were learned. */
    void forgetCapacities();
}
