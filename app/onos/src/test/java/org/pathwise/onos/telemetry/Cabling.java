package org.pathwise.onos.telemetry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultLink;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Link;
import org.onosproject.net.PortNumber;
import org.onosproject.net.provider.ProviderId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricNumbering;

/** Small fabrics. Port 1 of each switch is for hosts, and port 10 + n leads to switch n. */
public final class Cabling {
    public static final int HOST_PORT = 1;

    private Cabling() {}

    /** The ends of each cable, two by two. */
    public static Fabric of(int... ends) {
        Map<DeviceId, List<PortNumber>> ports = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (int end = 0; end < ends.length; end++) {
            ConnectPoint near = port(ends[end], portTo(ends[end ^ 1]));
            ports.computeIfAbsent(near.deviceId(), device -> new ArrayList<>(List.of(PortNumber.portNumber(HOST_PORT))))
                    .add(near.port());
            links.add(DefaultLink.builder()
                    .providerId(ProviderId.NONE)
                    .type(Link.Type.DIRECT)
                    .src(near)
                    .dst(port(ends[end ^ 1], portTo(ends[end])))
                    .build());
        }
        return new FabricNumbering().update(ports, links, 0);
    }

    public static int portTo(int node) {
        return 10 + node;
    }

    public static ConnectPoint port(int node, int port) {
        return new ConnectPoint(DeviceId.deviceId(String.format("of:%016x", node + 1)), PortNumber.portNumber(port));
    }
}
