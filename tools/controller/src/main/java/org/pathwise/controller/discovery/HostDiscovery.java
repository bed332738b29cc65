package org.pathwise.controller.discovery;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.onlab.packet.ARP;
import org.onlab.packet.Ethernet;
import org.onlab.packet.ICMP6;
import org.onlab.packet.IPv4;
import org.onlab.packet.IPv6;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onlab.packet.VlanId;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.Host;
import org.onosproject.net.HostId;
import org.onosproject.net.HostLocation;
import org.onosproject.net.device.DeviceEvent;
import org.onosproject.net.host.DefaultHostDescription;
import org.onosproject.net.host.HostProvider;
import org.onosproject.net.host.HostProviderService;
import org.onosproject.net.host.HostService;
import org.onosproject.net.link.LinkEvent;
import org.onosproject.net.link.LinkService;
import org.onosproject.net.packet.PacketContext;
import org.onosproject.net.packet.PacketProcessor;
import org.onosproject.net.provider.AbstractProvider;
import org.onosproject.net.provider.ProviderId;

/**
 * Places hosts by the ARP and IP packets that reach the controller from edge ports. Addresses come only from ARP and
 * neighbour discovery, as any other packet's source may lie behind a router.
 */
public final class HostDiscovery extends AbstractProvider implements HostProvider, PacketProcessor {
    /** Bounds the memory that a flood of made-up addresses can take; a real host is seen again. */
    private static final int MAX_WAITING = 10_000;

    private record Sighting(HostId id, ConnectPoint at, Optional<IpAddress> address) {}

    private final HostService hosts;
    private final LinkService links;
    private final Executor thread;
    private final HostProviderService core;
    private final Set<Sighting> waiting = ConcurrentHashMap.newKeySet();

    public HostDiscovery(
            HostService hosts,
            LinkService links,
            Executor thread,
            Function<HostProvider, HostProviderService> registration) {
        super(new ProviderId("of", "org.onosproject.provider.host"));
        this.hosts = hosts;
        this.links = links;
        this.thread = thread;
        core = registration.apply(this);
    }

    @Override
    public void process(PacketContext context) {
        Ethernet frame = context.inPacket().parsed();
        ConnectPoint at = context.inPacket().receivedFrom();
        if (frame == null || at.port().isLogical() || !isFromHost(frame)) {
            return;
        }
        HostId id = HostId.hostId(frame.getSourceMAC(), VlanId.vlanId(frame.getVlanID()));
        Sighting sighting = new Sighting(id, at, address(frame).filter(address -> !address.isZero()));
        if (waiting.size() < MAX_WAITING && waiting.add(sighting)) {
            thread.execute(() -> record(sighting));
        }
    }

    public void deviceChanged(DeviceEvent event) {
        if (Ports.wentDown(event)) {
            ConnectPoint port =
                    new ConnectPoint(event.subject().id(), event.port().number());
            thread.execute(() -> remove(hosts.getConnectedHosts(port)));
        } else if (event.type() == DeviceEvent.Type.DEVICE_REMOVED) {
            thread.execute(() -> remove(hosts.getConnectedHosts(event.subject().id())));
        }
    }

    /** What was seen on a port before its link was found came from another switch. */
    public void linkChanged(LinkEvent event) {
        if (event.type() == LinkEvent.Type.LINK_ADDED) {
            thread.execute(() -> remove(hosts.getConnectedHosts(event.subject().dst())));
        }
    }

    @Override
    public void triggerProbe(Host host) {
        // Discovery is passive: ONOS's host monitor, which sends its own requests, covers addresses that apps ask for.
    }

    private void record(Sighting seen) {
        waiting.remove(seen);
        Host known = hosts.getHost(seen.id());
        boolean samePlace = known != null
                && known.location().deviceId().equals(seen.at().deviceId())
                && known.location().port().equals(seen.at().port());
        boolean noNews = known != null
                && samePlace
                && seen.address().map(known.ipAddresses()::contains).orElse(true);
        if (noNews || !links.getLinks(seen.at()).isEmpty()) {
            return;
        }
        HostLocation location = new HostLocation(seen.at(), System.currentTimeMillis());
        Set<IpAddress> addresses = seen.address().map(Set::of).orElse(Set.of());
        core.hostDetected(
                seen.id(), new DefaultHostDescription(seen.id().mac(), seen.id().vlanId(), location, addresses), false);
    }

    private void remove(Set<Host> lost) {
        lost.stream().filter(host -> !host.configured()).forEach(host -> core.hostVanished(host.id()));
    }

    private static boolean isFromHost(Ethernet frame) {
        MacAddress source = frame.getSourceMAC();
        Object payload = frame.getPayload();
        return (payload instanceof ARP || payload instanceof IPv4 || payload instanceof IPv6)
                && !source.isBroadcast()
                && !source.isMulticast();
    }

    private static Optional<IpAddress> address(Ethernet frame) {
        if (frame.getPayload() instanceof ARP arp
                && arp.getSenderProtocolAddress().length == IpAddress.INET_BYTE_LENGTH) {
            return Optional.of(IpAddress.valueOf(IpAddress.Version.INET, arp.getSenderProtocolAddress()));
        }
        if (frame.getPayload() instanceof IPv6 ip
                && ip.getPayload() instanceof ICMP6 icmp
                && (icmp.getIcmpType() == ICMP6.NEIGHBOR_SOLICITATION
                        || icmp.getIcmpType() == ICMP6.NEIGHBOR_ADVERTISEMENT)) {
            return Optional.of(IpAddress.valueOf(IpAddress.Version.INET6, ip.getSourceAddress()));
        }
        return Optional.empty();
    }
}
