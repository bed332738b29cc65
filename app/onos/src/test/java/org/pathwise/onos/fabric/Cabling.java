package org.pathwise.onos.fabric;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultLink;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Link;
import org.onosproject.net.PortNumber;
import org.onosproject.net.provider.ProviderId;

/** Switches and cables for tests, and the fabric that ONOS would show of them. */
public final class Cabling {
    /** The far end of each port that has a cable. */
    public final Map<ConnectPoint, ConnectPoint> cables = new LinkedHashMap<>();

    public final Set<ConnectPoint> deadPorts = new HashSet<>();
    public final Set<ConnectPoint> undiscovered = new HashSet<>();
    public final Set<DeviceId> disconnected = new HashSet<>();

    private final Map<DeviceId, List<PortNumber>> ports = new HashMap<>();
    private FabricNumbering numbering = new FabricNumbering();

    public static DeviceId device(int node) {
        return DeviceId.deviceId(String.format("of:%016x", node + 1));
    }

    public ConnectPoint addPort(int node) {
        List<PortNumber> own = ports.computeIfAbsent(device(node), key -> new ArrayList<>());
        own.add(PortNumber.portNumber(own.size() + 1));
        return new ConnectPoint(device(node), own.get(own.size() - 1));
    }

    /** Returns the cable's port on the first switch. */
    public ConnectPoint addCable(int node, int other) {
        ConnectPoint near = addPort(node);
        ConnectPoint far = addPort(other);
        cables.put(near, far);
        cables.put(far, near);
        return near;
    }

    public void cut(ConnectPoint port) {
        deadPorts.addAll(List.of(port, cables.get(port)));
    }

    public void identify(ConnectPoint port, String hardwareAddress) {
        numbering.identify(port, hardwareAddress);
    }

    public void forgetNumbers() {
        numbering = new FabricNumbering();
    }

    public Fabric fabric(double nowSeconds) {
        Map<DeviceId, List<PortNumber>> working = new HashMap<>();
        ports.forEach((device, all) -> {
            working.put(device, new ArrayList<>(all));
            working.get(device).removeIf(port -> deadPorts.contains(new ConnectPoint(device, port)));
        });
        working.keySet().removeAll(disconnected);
        List<Link> links = new ArrayList<>();
        cables.forEach((near, far) -> links.add(DefaultLink.builder()
                .providerId(ProviderId.NONE)
                .type(Link.Type.DIRECT)
                .src(near)
                .dst(far)
                .build()));
        links.removeIf(link -> undiscovered.contains(link.src()) || undiscovered.contains(link.dst()));
        return numbering.update(working, links, nowSeconds);
    }
}
