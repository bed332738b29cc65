package org.pathwise.onos.multicast;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import org.onlab.packet.IGMP;
import org.onlab.packet.Ip4Address;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.control.LinkMeasurements;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.Installer;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.Audience;
import org.pathwise.routing.multicast.LabelledTree;
import org.pathwise.routing.multicast.MulticastTree;
import org.pathwise.routing.multicast.TreeControl;
import org.pathwise.routing.network.Snapshot;

/** One node's time as the deciding one: from members, sources and measurements to trees in the switches. */
final class Replication {
    private final Installer installer;
    private final GroupRequests requests;
    private final LinkMeasurements links;
    private final BiConsumer<ConnectPoint, byte[]> send;
    private final Reports reports;
    private final Sources sources;
    private final TreeControl<Stream> control;
    private final TreeWriter writer;
    private Map<Stream, MulticastTree> inForce = Map.of();
    private long refusedPackets;

    /** {@code send} puts a frame out of a port, and {@code packetCounts} reads the counter of a stream's root. */
    Replication(
            Installer installer,
            GroupRequests requests,
            LinkMeasurements links,
            BiConsumer<ConnectPoint, byte[]> send,
            ToLongFunction<Stream> packetCounts,
            long seed) {
        this.installer = installer;
        this.requests = requests;
        this.links = links;
        this.send = send;
        reports = new Reports(send);
        sources = new Sources(packetCounts);
        control = new TreeControl<>(seed);
        writer = new TreeWriter(installer, seed);
    }

    /** Returns when the step's rules are confirmed or given up on. */
    GroupState step(List<Sighting> sightings, Settings settings, Fabric fabric, Endpoints hosts, double nowSeconds)
            throws InterruptedException {
        SetMultimap<Stream, ConnectPoint> exits = HashMultimap.create();
        List<Sighting> data = takeIn(sightings, fabric, nowSeconds);
        Multimap<Ip4Address, Member> reported = reports.members();
        Multimap<Ip4Address, Member> members = requests.members(hosts);
        members.putAll(reported);
        Map<Stream, Audience> audiences = new LinkedHashMap<>();
        for (Stream stream : sources.maintain(fabric, nowSeconds)) {
            members.get(stream.group()).stream()
                    .filter(member -> member.filter().admits(stream.source()))
                    .map(Member::port)
                    .filter(port -> fabric.isEdge(port) && !port.equals(stream.entry()))
                    .forEach(port -> exits.put(stream, port));
            int[] receivers = exits.get(stream).stream()
                    .mapToInt(port -> node(port, fabric))
                    .toArray();
            audiences.put(
                    stream, new Audience(node(stream.entry(), fabric), receivers, requests.boundMs(stream.group())));
        }
        // What a source sends before its tree is there would otherwise be lost.
        for (Sighting packet : data) {
            exits.get(packet.stream()).stream()
                    .filter(exit -> fabric.connects(node(packet.port, fabric), node(exit, fabric)))
                    .forEach(exit -> send.accept(exit, packet.bytes));
        }
        Snapshot snapshot = links.snapshot(fabric, avoidable(audiences.keySet(), exits.values(), fabric));
        Map<Stream, List<LabelledTree>> trees = control.step(snapshot, settings, audiences, nowSeconds);
        inForce = Map.copyOf(Maps.transformValues(trees, all -> all.get(0).tree()));
        writer.write(trees, exits, fabric);
        // Only now are hosts' answers sure to reach the controller.
        reports.maintain(fabric, nowSeconds);
        return new GroupState(reported, inForce, refusedPackets);
    }

    /**
     * The switches that do not confirm their rules, and that trees can do without. One that a tree needs or already
     * crosses may well be forwarding, so it is kept, and no tree moves of its own accord meanwhile.
     */
    private Set<DeviceId> avoidable(Set<Stream> streams, Collection<ConnectPoint> exits, Fabric fabric) {
        Set<DeviceId> behind = new HashSet<>(installer.behind());
        boolean needed = behind.removeIf(device -> exits.stream()
                        .anyMatch(exit -> exit.deviceId().equals(device))
                || streams.stream().anyMatch(stream -> stream.entry().deviceId().equals(device))
                || inForce.values().stream().anyMatch(tree -> tree.reaches(fabric.node(device))));
        control.allowMoves(!needed);
        return behind;
    }

    /** Notes the members and sources that these frames show, and returns the data among them. */
    private List<Sighting> takeIn(List<Sighting> sightings, Fabric fabric, double nowSeconds) {
        List<Sighting> data = new ArrayList<>();
        for (Sighting sighting : sightings) {
            if (!fabric.isEdge(sighting.port)) {
                continue;
            }
            if (sighting.header().getPayload() instanceof IGMP) {
                IGMP message = (IGMP) sighting.header().getPayload();
                reports.heard(sighting.port, sighting.frame.getSourceMAC(), message, nowSeconds);
            } else if (sighting.isData() && sources.admit(sighting.stream(), nowSeconds)) {
                data.add(sighting);
            } else if (sighting.isData()) {
                refusedPackets++;
            }
        }
        return data;
    }

    private static int node(ConnectPoint port, Fabric fabric) {
        return fabric.node(port.deviceId());
    }
}
