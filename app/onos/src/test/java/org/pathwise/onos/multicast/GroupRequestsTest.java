package org.pathwise.onos.multicast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;

class GroupRequestsTest {
    @Test
    void theNextDecidingNodeHasTheMembersAndBounds() {
        Map<String, String> store = new HashMap<>();
        Ip4Address group = GroupRequests.group(" 239.1.1.1");
        Ip4Address left = GroupRequests.group("239.1.1.2");
        MacAddress mac = MacAddress.valueOf(1);
        ConnectPoint port = ConnectPoint.deviceConnectPoint("of:0000000000000001/3");
        GroupRequests first = new GroupRequests(store, () -> {});
        first.join(group, mac, "10.0.0.7");
        first.bound(group, 40);
        first.join(left, mac, "");
        first.leave(left, mac);

        GroupRequests next = new GroupRequests(store, () -> {});
        next.restore();

        assertThat(next.groups()).containsExactly(group);
        assertThat(next.boundMs(group)).isEqualTo(40);
        assertThat(next.members(new Endpoints(Map.of(mac, new Endpoint(0, mac, port)), Map.of()))
                        .get(group))
                .singleElement()
                .satisfies(member -> {
                    assertThat(member.port()).isEqualTo(port);
                    assertThat(member.filter().admits(Ip4Address.valueOf("10.0.0.7")))
                            .isTrue();
                    assertThat(member.filter().admits(Ip4Address.valueOf("10.0.0.8")))
                            .isFalse();
                });
    }
}
