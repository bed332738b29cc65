package org.pathwise.onos.hosts;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.onlab.packet.ARP;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPacket;
import org.onlab.packet.IPv4;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.Ip6Address;
import org.onlab.packet.IpAddress;
import org.onlab.packet.IpPrefix;
import org.onlab.packet.ndp.NeighborSolicitation;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.packet.InboundPacket;
import org.pathwise.onos.fabric.Fabric;

/**
 * Chooses the edge ports for a frame that no switch could forward. The controller sends it out there directly, so
 * nothing is ever flooded over a link, and a looped network cannot storm. Any thread may call.
 */
public final class Relay {
    private static final IpPrefix LINK_LOCAL_GROUPS = IpPrefix.valueOf("224.0.0.0/24");

    /** The first of the 16 addresses that IEEE 802.1D reserves. */
    private static final long BRIDGE_GROUPS = 0x0180_c200_0000L;

    private static final int REMEMBERED = 10_000;

    /** Shorter than the second after which a host repeats a request, perhaps from a new place. */
    private static final long ECHO_MS = 700;

    private static final long SUSPICION_MS = 5000;
    private static final long REPEAT_MS = 1500;

    private final Cache<ByteBuffer, ConnectPoint> floodedFrom;
    private final Cache<ConnectPoint, Boolean> echoing;
    private final Cache<List<Object>, Boolean> asked;

    public Relay(Ticker ticker) {
        floodedFrom = memory(ECHO_MS, ticker);
        echoing = memory(SUSPICION_MS, ticker);
        asked = memory(REPEAT_MS, ticker);
    }

    /** Whether a flooded frame lately came back in at this port, which therefore leads to a switch. */
    public boolean isSuspect(ConnectPoint port) {
        return echoing.getIfPresent(port) != null;
    }

    /** Notes and reports a frame that the controller itself has just flooded into a link that is not yet discovered. */
    public boolean isEcho(InboundPacket packet) {
        ConnectPoint origin = floodedFrom.getIfPresent(packet.unparsed());
        if (origin == null || origin.equals(packet.receivedFrom())) {
            return false;
        }
        echoing.put(packet.receivedFrom(), true);
        return true;
    }

    public List<ConnectPoint> exits(InboundPacket packet, Fabric fabric, Endpoints hosts) {
        ConnectPoint entry = packet.receivedFrom();
        Ethernet frame = packet.parsed();
        int node = fabric.node(entry.deviceId());
        if (node == Fabric.NO_NODE || entry.port().isLogical() || !isForHosts(frame)) {
            return List.of();
        }
        Optional<Endpoint> receiver =
                hosts.withMac(frame.getDestinationMAC()).or(() -> soughtHost(frame, fabric, entry, hosts));
        if (receiver.isPresent()) {
            ConnectPoint exit = receiver.get().port();
            return !exit.equals(entry) && fabric.connects(node, fabric.node(exit.deviceId()))
                    ? List.of(exit)
                    : List.of();
        }
        boolean unicast = !frame.isBroadcast() && !frame.isMulticast();
        if (!unicast && !fabric.isEdge(entry)) {
            return List.of();
        }
        floodedFrom.put(
                ByteBuffer.allocate(packet.unparsed().remaining())
                        .put(packet.unparsed().duplicate())
                        .flip(),
                entry);
        List<ConnectPoint> exits = new ArrayList<>();
        for (int other = 0; other < fabric.network().nodeCount(); other++) {
            if (fabric.connects(node, other)) {
                int exitNode = other;
                fabric.edgePorts(other).forEach(port -> exits.add(new ConnectPoint(fabric.device(exitNode), port)));
            }
        }
        exits.removeIf(exit -> exit.equals(entry) || isSuspect(exit));
        return exits;
    }

    /** Bridges keep their own protocols to one link, and IPv4 groups beyond the local ones are for those who joined. */
    private static boolean isForHosts(Ethernet frame) {
        if (frame.getDestinationMAC().toLong() >> 4 == BRIDGE_GROUPS >> 4) {
            return false;
        }
        if (frame.getPayload() instanceof IPv4) {
            Ip4Address destination = Ip4Address.valueOf(((IPv4) frame.getPayload()).getDestinationAddress());
            return !destination.isMulticast() || LINK_LOCAL_GROUPS.contains(destination);
        }
        return true;
    }

    /** The known owner of the address that a request asks for. A repeated request goes to all: the owner may be new. */
    private Optional<Endpoint> soughtHost(Ethernet frame, Fabric fabric, ConnectPoint entry, Endpoints hosts) {
        IpAddress address = soughtAddress(frame);
        if (address == null
                || !fabric.isEdge(entry)
                || asked.asMap().put(List.of(frame.getSourceMAC(), address), true) != null) {
            return Optional.empty();
        }
        // A host that asks for its own address is announcing it to everybody.
        return hosts.withIp(address).filter(owner -> !owner.mac().equals(frame.getSourceMAC()));
    }

    private static @Nullable IpAddress soughtAddress(Ethernet frame) {
        for (IPacket layer = frame.getPayload(); layer != null; layer = layer.getPayload()) {
            if (layer instanceof NeighborSolicitation) {
                return Ip6Address.valueOf(((NeighborSolicitation) layer).getTargetAddress());
            }
            if (layer instanceof ARP) {
                ARP arp = (ARP) layer;
                byte[] target = arp.getTargetProtocolAddress();
                boolean question = arp.getOpCode() == ARP.OP_REQUEST
                        && target.length == Ip4Address.BYTE_LENGTH
                        && !Arrays.equals(target, arp.getSenderProtocolAddress());
                return question ? Ip4Address.valueOf(target) : null;
            }
        }
        return null;
    }

    static <K, V> Cache<K, V> memory(long durationMs, Ticker ticker) {
        return CacheBuilder.newBuilder()
                .ticker(ticker)
                .expireAfterWrite(durationMs, TimeUnit.MILLISECONDS)
                .maximumSize(REMEMBERED)
                .build();
    }
}
