package org.pathwise.onos.fabric;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Link;
import org.onosproject.net.PortNumber;
import org.pathwise.routing.network.Network;

/** Gives switches and cables numbers that last, and tells the ports between switches from those at the edge. */
public final class FabricNumbering {
    /** How long a replugged port must show no link before it may have hosts: three of ONOS's discovery rounds. */
    static final double REDISCOVERY_SECONDS = 10;

    private static final Comparator<ConnectPoint> PORT_ORDER = comparing(
                    (ConnectPoint port) -> port.deviceId().toString())
            .thenComparingLong(port -> port.port().toLong());

    private final Network.Builder builder = Network.builder(0);
    private final List<DeviceId> devices = new ArrayList<>();
    private final List<ConnectPoint> sources = new ArrayList<>();
    private final Map<DeviceId, Integer> nodes = new HashMap<>();
    private final Map<List<ConnectPoint>, Integer> cables = new HashMap<>();

    /**
     * The ports that have led to a switch, each with the time from which it no longer counts as such. That is never
     * unless it or its switch has been away: a link that merely falls silent must not be flooded into, nor teach us hosts.
     */
    private final Map<ConnectPoint, Double> innerUntilSeconds = new HashMap<>();

    private final Map<ConnectPoint, String> hardwareAddresses = new HashMap<>();
    private Network network = Fabric.EMPTY.network();

    /** A port with another address than before is a new one, as when Mininet starts again with other cables. */
    public void identify(ConnectPoint port, String hardwareAddress) {
        String before = hardwareAddresses.put(port, hardwareAddress);
        if (before != null && !before.equals(hardwareAddress)) {
            innerUntilSeconds.remove(port);
        }
    }

    /**
     * Takes in what ONOS has now. One direction is proof enough of a cable, because congestion drops discovery frames.
     *
     * @param workingPorts the connected switches, each with its ports that are up
     */
    public Fabric update(Map<DeviceId, List<PortNumber>> workingPorts, Collection<Link> links, double nowSeconds) {
        BitSet available = new BitSet();
        workingPorts.keySet().stream()
                .sorted(comparing(DeviceId::toString))
                .forEachOrdered(device -> available.set(nodes.computeIfAbsent(device, this::addNode)));
        Set<ConnectPoint> working = new HashSet<>();
        workingPorts.forEach((device, ports) -> ports.forEach(port -> working.add(new ConnectPoint(device, port))));

        innerUntilSeconds.replaceAll(
                (port, until) -> working.contains(port) ? until : nowSeconds + REDISCOVERY_SECONDS);
        BitSet up = new BitSet();
        for (List<ConnectPoint> ends : cablesAmong(links, working)) {
            ends.forEach(port -> innerUntilSeconds.put(port, Double.POSITIVE_INFINITY));
            if (!ends.get(0).deviceId().equals(ends.get(1).deviceId())) {
                int link = cables.computeIfAbsent(ends, this::addCable);
                up.set(link, link + 2);
            }
        }
        innerUntilSeconds.values().removeIf(until -> until <= nowSeconds);

        if (network.nodeCount() < devices.size() || network.linkCount() < sources.size()) {
            network = builder.build();
        }
        List<List<PortNumber>> edgePorts = new ArrayList<>();
        for (DeviceId device : devices) {
            edgePorts.add(workingPorts.getOrDefault(device, List.of()).stream()
                    .filter(port -> !innerUntilSeconds.containsKey(new ConnectPoint(device, port)))
                    .sorted(comparingLong(PortNumber::toLong))
                    .collect(Collectors.toUnmodifiableList()));
        }
        return new Fabric(network, devices, sources, available, up, edgePorts);
    }

    private static List<List<ConnectPoint>> cablesAmong(Collection<Link> links, Set<ConnectPoint> working) {
        return links.stream()
                .filter(link -> working.contains(link.src()) && working.contains(link.dst()))
                .map(link -> PORT_ORDER.compare(link.src(), link.dst()) < 0
                        ? List.of(link.src(), link.dst())
                        : List.of(link.dst(), link.src()))
                .sorted(comparing(ends -> ends.get(0), PORT_ORDER))
                .collect(Collectors.toList());
    }

    private int addNode(DeviceId device) {
        devices.add(device);
        return builder.addNode();
    }

    private int addCable(List<ConnectPoint> ends) {
        sources.addAll(ends);
        return builder.addCable(
                devices.indexOf(ends.get(0).deviceId()),
                devices.indexOf(ends.get(1).deviceId()));
    }
}
