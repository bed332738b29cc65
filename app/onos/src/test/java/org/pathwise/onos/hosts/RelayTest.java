package org.pathwise.onos.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.onlab.packet.ARP;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onlab.packet.VlanId;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.packet.DefaultInboundPacket;
import org.onosproject.net.packet.InboundPacket;
import org.pathwise.onos.fabric.Cabling;

class RelayTest {
    private static final MacAddress ASKER = MacAddress.valueOf(1);
    private static final MacAddress OWNER = MacAddress.valueOf(2);

    private final Cabling cabling = new Cabling();
    private final ConnectPoint cable = cabling.addCable(0, 1);
    private final ConnectPoint asker = cabling.addPort(0);
    private final ConnectPoint owner = cabling.addPort(1);
    private final ConnectPoint other = cabling.addPort(1);
    private final Endpoints hosts =
            new Endpoints(Map.of(OWNER, new Endpoint(0, OWNER, owner)), Map.of(IpAddress.valueOf("10.0.0.2"), OWNER));
    private final SteppedTicker clock = new SteppedTicker();
    private final Relay relay = new Relay(clock);

    @Test
    void aRequestForAnUnknownAddressGoesToAllOtherEdgePorts() {
        assertThat(exits(asker, request("10.0.0.9"))).containsExactlyInAnyOrder(owner, other);
    }

    @Test
    void aRequestGoesToTheKnownOwnerAndItsRepetitionToAll() {
        assertThat(exits(asker, request("10.0.0.2"))).containsExactly(owner);
        clock.ms += 1000;
        assertThat(exits(asker, request("10.0.0.2"))).containsExactlyInAnyOrder(owner, other);
    }

    @Test
    void aBroadcastFromAnotherSwitchIsNotFloodedAgain() {
        assertThat(exits(cable, request("10.0.0.9"))).isEmpty();
    }

    @Test
    void nothingCrossesBetweenPartsThatNoLinkJoins() {
        cabling.fabric(0);
        cabling.cut(cable);
        assertThat(exits(asker, request("10.0.0.2"))).isEmpty();
        assertThat(exits(asker, request("10.0.0.9"))).isEmpty();
    }

    @Test
    void aFloodThatComesBackInShowsAnUndiscoveredLink() {
        exits(asker, request("10.0.0.9"));
        assertThat(relay.isEcho(packet(asker, request("10.0.0.9")))).isFalse();
        assertThat(relay.isEcho(packet(other, request("10.0.0.9")))).isTrue();
        assertThat(exits(asker, request("10.0.0.8"))).containsExactly(owner);
    }

    @Test
    void spanningTreeFramesStayOnTheirLink() {
        assertThat(exits(asker, request("10.0.0.9").setDestinationMACAddress("01:80:c2:00:00:00")))
                .isEmpty();
    }

    private List<ConnectPoint> exits(ConnectPoint entry, Ethernet frame) {
        return relay.exits(packet(entry, frame), cabling.fabric(0), hosts);
    }

    private static InboundPacket packet(ConnectPoint entry, Ethernet frame) {
        return new DefaultInboundPacket(entry, frame, ByteBuffer.wrap(frame.serialize()));
    }

    private static Ethernet request(String address) {
        return ARP.buildArpRequest(
                ASKER.toBytes(),
                IpAddress.valueOf("10.0.0.1").toOctets(),
                IpAddress.valueOf(address).toOctets(),
                VlanId.NO_VID);
    }
}
