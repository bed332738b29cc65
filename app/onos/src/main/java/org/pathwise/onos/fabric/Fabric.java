package org.pathwise.onos.fabric;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.pathwise.routing.network.Network;

/**
 * ONOS's switches and links at one moment, as a {@link Network}. Numbers are stable: whatever has been seen keeps its
 * number, and is marked down while it is away. Every link has a reverse.
 */
public final class Fabric {
    /** Stands for "no such switch" wherever a node number is expected. */
    public static final int NO_NODE = -1;

    public static final Fabric EMPTY =
            new Fabric(Network.builder(0).build(), List.of(), List.of(), new BitSet(), new BitSet(), List.of());

    private final Network network;
    private final List<DeviceId> devices;
    private final List<ConnectPoint> sources;
    private final BitSet available;
    private final BitSet up;
    private final List<List<PortNumber>> edgePorts;
    private final int[] components;
    private final Map<DeviceId, Integer> nodes = new HashMap<>();
    private final Map<ConnectPoint, Integer> links = new HashMap<>();

    /**
     * Describes a network. The bit sets are kept, not copied.
     *
     * @param devices the switch of each node
     * @param sources the port that each link leaves by
     * @param edgePorts for each node, the working ports that do not lead to another switch
     */
    public Fabric(
            Network network,
            List<DeviceId> devices,
            List<ConnectPoint> sources,
            BitSet available,
            BitSet up,
            List<List<PortNumber>> edgePorts) {
        this.network = network;
        this.devices = List.copyOf(devices);
        this.sources = List.copyOf(sources);
        this.available = available;
        this.up = up;
        this.edgePorts = List.copyOf(edgePorts);
        components = components(network, up);
        for (int node = 0; node < devices.size(); node++) {
            nodes.put(devices.get(node), node);
        }
        for (int link = 0; link < sources.size(); link++) {
            if (up.get(link) || !isUp(link(sources.get(link)))) {
                links.put(sources.get(link), link);
            }
        }
    }

    /** The same object for as long as no switch or cable is new. */
    public Network network() {
        return network;
    }

    public DeviceId device(int node) {
        return devices.get(node);
    }

    /** The number of a switch, or {@link #NO_NODE}. */
    public int node(DeviceId device) {
        return nodes.getOrDefault(device, NO_NODE);
    }

    /** Whether the switch is connected to the controller. */
    public boolean isAvailable(int node) {
        return available.get(node);
    }

    /** The port that a link leaves by. */
    public ConnectPoint source(int link) {
        return sources.get(link);
    }

    /** The port that a link arrives at. */
    public ConnectPoint target(int link) {
        return sources.get(network.reverse(link));
    }

    /** The link that leaves by a port, or {@link Network#NO_LINK}. After recabling, it is the one that is up. */
    public int link(ConnectPoint source) {
        return links.getOrDefault(source, Network.NO_LINK);
    }

    /** Whether ONOS has the link, with both switches connected and both ports working. */
    public boolean isUp(int link) {
        return link != Network.NO_LINK && up.get(link);
    }

    /** Whether working links join two switches. */
    public boolean connects(int node, int other) {
        return components[node] == components[other];
    }

    /** The working ports of a switch that do not lead to another switch, where hosts may be. */
    public List<PortNumber> edgePorts(int node) {
        return edgePorts.get(node);
    }

    public boolean isEdge(ConnectPoint port) {
        int node = node(port.deviceId());
        return node != NO_NODE && edgePorts(node).contains(port.port());
    }

    private static int[] components(Network network, BitSet up) {
        int[] components = new int[network.nodeCount()];
        Arrays.fill(components, NO_NODE);
        Deque<Integer> reached = new ArrayDeque<>();
        for (int first = 0; first < components.length; first++) {
            reached.add(first);
            while (!reached.isEmpty()) {
                int node = reached.remove();
                if (components[node] == NO_NODE) {
                    components[node] = first;
                    Arrays.stream(network.outLinks(node))
                            .filter(up::get)
                            .forEach(link -> reached.add(network.to(link)));
                }
            }
        }
        return components;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Fabric)) {
            return false;
        }
        Fabric that = (Fabric) other;
        return this == that
                || (devices.equals(that.devices)
                        && sources.equals(that.sources)
                        && available.equals(that.available)
                        && up.equals(that.up)
                        && edgePorts.equals(that.edgePorts));
    }

    @Override
    public int hashCode() {
        return Objects.hash(devices, available, up);
    }
}
