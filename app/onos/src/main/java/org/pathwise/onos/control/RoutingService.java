package org.pathwise.onos.control;

import java.util.function.BiFunction;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.routing.loop.ControlLoop;

/** The running control loop, for the console, REST and multicast. Any thread may call. */
public interface RoutingService {
    Status status();

    /** The hosts that traffic is forwarded to. */
    Endpoints hosts();

    /** Whether new routes have replaced all that an earlier run left in a switch. */
    boolean hasTakenOver(DeviceId device);

    /** Forgets what was learned. */
    void reset();

    /** Reads the loop between two steps, with the fabric of the last step. The next step waits, so be brief. */
    <T> T inspect(BiFunction<ControlLoop, Fabric, T> reader);
}
