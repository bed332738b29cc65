package org.pathwise.controller.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.controller.discovery.Frames.A;
import static org.pathwise.controller.discovery.Frames.B;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.onlab.packet.ARP;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPv4;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onlab.packet.VlanId;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultHost;
import org.onosproject.net.Host;
import org.onosproject.net.HostId;
import org.onosproject.net.HostLocation;
import org.onosproject.net.Link;
import org.onosproject.net.host.HostDescription;
import org.onosproject.net.host.HostProviderService;
import org.onosproject.net.host.HostService;
import org.onosproject.net.link.LinkService;
import org.pathwise.controller.Recorder;

class HostDiscoveryTest {
    private static final MacAddress MAC = MacAddress.valueOf("02:00:00:00:00:01");
    private static final IpAddress ADDRESS = IpAddress.valueOf("192.0.2.1");
    private static final Host AT_A =
            new DefaultHost(null, HostId.hostId(MAC), MAC, VlanId.NONE, new HostLocation(A, 0), Set.of(ADDRESS));

    private final Recorder<HostService> hosts = new Recorder<>(HostService.class);
    private final Recorder<LinkService> links = new Recorder<>(LinkService.class).answer("getLinks", port -> Set.of());
    private final Recorder<HostProviderService> core = new Recorder<>(HostProviderService.class);
    private final HostDiscovery discovery =
            new HostDiscovery(hosts.fake, links.fake, Runnable::run, provider -> core.fake);

    @Test
    void arpGivesAHostsPlaceAndAddress() {
        HostDescription host = detected(A, arp()).get(0);
        assertThat(host.location().deviceId()).isEqualTo(A.deviceId());
        assertThat(host.ipAddress()).containsExactly(ADDRESS);
    }

    @Test
    void anIpPacketGivesNoAddressAsItMayComeFromBehindARouter() {
        Ethernet frame = new Ethernet()
                .setSourceMACAddress(MAC)
                .setDestinationMACAddress(MAC)
                .setEtherType(Ethernet.TYPE_IPV4);
        frame.setPayload(new IPv4().setSourceAddress("198.51.100.1"));
        assertThat(detected(A, frame).get(0).ipAddress()).isEmpty();
    }

    @Test
    void aKnownHostIsNewsOnlyWhenItMoves() {
        hosts.answer("getHost", id -> AT_A);
        assertThat(detected(A, arp())).isEmpty();
        assertThat(detected(B, arp())).hasSize(1);
    }

    @Test
    void noHostIsPlacedOnALink() {
        links.answer("getLinks", port -> Set.of(new Recorder<>(Link.class).fake));
        assertThat(detected(A, arp())).isEmpty();
    }

    @Test
    void aHostGoesWithItsPort() {
        hosts.answer("getConnectedHosts", port -> Set.of(AT_A));
        discovery.deviceChanged(Frames.down(A));
        assertThat(core.<HostId>take("hostVanished", 0)).containsExactly(AT_A.id());
    }

    private List<HostDescription> detected(ConnectPoint at, Ethernet frame) {
        discovery.process(Frames.arriving(at, frame.serialize()));
        return core.take("hostDetected", 1);
    }

    private static Ethernet arp() {
        return ARP.buildArpRequest(MAC.toBytes(), ADDRESS.toOctets(), ADDRESS.toOctets(), VlanId.NO_VID);
    }
}
