package org.pathwise.onos.hosts;

import static java.util.Comparator.comparingLong;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.Host;
import org.onosproject.net.HostLocation;
import org.pathwise.onos.fabric.Fabric;

/** Decides which of ONOS's hosts to believe, and numbers them. Forwarding goes by MAC address, whatever the VLAN. */
public final class HostDirectory {
    /** Each host takes a rule in every switch, so made-up addresses must not fill them. The controller serves the rest. */
    static final int MAX_HOSTS_PER_PORT = 256;

    private volatile Endpoints endpoints = Endpoints.NONE;

    /** Any thread may ask. */
    public Endpoints endpoints() {
        return endpoints;
    }

    /**
     * Takes in what ONOS has now. A host that ONOS sees where none can be stays where it was. So does a host on a switch
     * that the controller has lost, since that switch may still be forwarding.
     *
     * @param suspect the edge ports that seem to lead to a switch, although no link has been found there yet
     */
    public Endpoints update(Iterable<Host> hosts, Fabric fabric, Predicate<ConnectPoint> suspect) {
        Map<MacAddress, HostLocation> latest = new HashMap<>();
        Map<IpAddress, MacAddress> owners = new HashMap<>();
        for (Host host : hosts) {
            if (!host.mac().isMulticast() && !host.mac().isBroadcast()) {
                host.ipAddresses().forEach(address -> owners.put(address, host.mac()));
                host.locations().stream()
                        .max(comparingLong(HostLocation::time))
                        .ifPresent(at -> latest.merge(host.mac(), at, (a, b) -> a.time() >= b.time() ? a : b));
            }
        }
        Map<MacAddress, ConnectPoint> ports = new HashMap<>();
        BitSet numbersTaken = new BitSet();
        for (Endpoint known : endpoints.all()) {
            numbersTaken.set(known.number());
            boolean outOfSight = !fabric.isAvailable(fabric.node(known.port().deviceId()));
            if (outOfSight || (latest.containsKey(known.mac()) && fabric.isEdge(known.port()))) {
                ports.put(known.mac(), known.port());
            }
        }
        Multiset<ConnectPoint> crowds = HashMultiset.create(ports.values());
        latest.forEach((mac, location) -> {
            ConnectPoint port = new ConnectPoint(location.deviceId(), location.port());
            boolean arrived = !port.equals(ports.get(mac)) && fabric.isEdge(port) && !suspect.test(port);
            if (arrived && crowds.add(port, 1) < MAX_HOSTS_PER_PORT) {
                ports.put(mac, port);
            }
        });
        Map<MacAddress, Endpoint> placed = new HashMap<>();
        ports.forEach((mac, port) -> {
            int number = endpoints.withMac(mac).map(Endpoint::number).orElseGet(() -> numbersTaken.nextClearBit(0));
            numbersTaken.set(number);
            placed.put(mac, new Endpoint(number, mac, port));
        });
        Endpoints updated = new Endpoints(placed, owners);
        endpoints = updated;
        return updated;
    }
}
