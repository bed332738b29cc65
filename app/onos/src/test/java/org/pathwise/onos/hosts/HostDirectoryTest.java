package org.pathwise.onos.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.onlab.packet.MacAddress;
import org.onlab.packet.VlanId;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultHost;
import org.onosproject.net.Host;
import org.onosproject.net.HostId;
import org.onosproject.net.HostLocation;
import org.onosproject.net.provider.ProviderId;
import org.pathwise.onos.fabric.Cabling;

class HostDirectoryTest {
    private final Cabling cabling = new Cabling();
    private final ConnectPoint cable = cabling.addCable(0, 1);
    private final ConnectPoint here = cabling.addPort(0);
    private final ConnectPoint there = cabling.addPort(1);
    private final HostDirectory directory = new HostDirectory();

    @Test
    void aHostKeepsItsNumberWhenItMoves() {
        update(List.of(host(1, here)));
        assertThat(update(List.of(host(2, here), host(1, there))).all())
                .containsExactlyInAnyOrder(endpoint(0, 1, there), endpoint(1, 2, here));
    }

    @Test
    void aHostSeenOnALinkStaysWhereItWas() {
        update(List.of(host(1, here)));
        assertThat(update(List.of(host(1, cable), host(2, cable))).all()).containsExactly(endpoint(0, 1, here));
    }

    @Test
    void aHostThatOnosForgetsStaysOnlyWhileItsSwitchIsOutOfReach() {
        update(List.of(host(1, here), host(2, there)));
        cabling.disconnected.add(here.deviceId());
        assertThat(update(List.of()).all()).extracting(Endpoint::port).containsExactly(here);
    }

    @Test
    void madeUpAddressesNeitherFillTheSwitchesNorPushOutAKnownHost() {
        update(List.of(host(999, here)));
        Endpoints hosts =
                update(IntStream.range(1, 1000).mapToObj(mac -> host(mac, here)).collect(Collectors.toList()));
        assertThat(hosts.all()).hasSize(HostDirectory.MAX_HOSTS_PER_PORT).contains(endpoint(0, 999, here));
    }

    private Endpoints update(List<Host> hosts) {
        return directory.update(hosts, cabling.fabric(0), port -> false);
    }

    private static Endpoint endpoint(int number, long mac, ConnectPoint port) {
        return new Endpoint(number, MacAddress.valueOf(mac), port);
    }

    private static Host host(long number, ConnectPoint port) {
        MacAddress mac = MacAddress.valueOf(number);
        return new DefaultHost(
                ProviderId.NONE, HostId.hostId(mac), mac, VlanId.NONE, new HostLocation(port, 0), Set.of());
    }
}
