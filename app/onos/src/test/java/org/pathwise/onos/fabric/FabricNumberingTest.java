package org.pathwise.onos.fabric;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.onosproject.net.ConnectPoint;

class FabricNumberingTest {
    private final Cabling cabling = new Cabling();
    private final ConnectPoint port = cabling.addCable(1, 2);

    @Test
    void numbersOutlastNewSwitchesAndCuts() {
        int link = cabling.fabric(0).link(port);
        cabling.addCable(0, 1);
        cabling.cut(port);
        Fabric later = cabling.fabric(1);
        assertThat(later.device(0)).isEqualTo(Cabling.device(1));
        assertThat(later.link(port)).isEqualTo(link);
        assertThat(later.isUp(link)).isFalse();
        assertThat(later.connects(0, 1)).isFalse();
    }

    @Test
    void parallelCablesAreDistinct() {
        ConnectPoint second = cabling.addCable(1, 2);
        Fabric fabric = cabling.fabric(0);
        assertThat(fabric.network().linkCount()).isEqualTo(4);
        assertThat(fabric.target(fabric.link(second))).isEqualTo(cabling.cables.get(second));
    }

    @Test
    void aLinkThatFallsSilentNeverBecomesAPlaceForHosts() {
        cabling.fabric(0);
        cabling.undiscovered.add(port);
        assertThat(cabling.fabric(1000).isEdge(port)).isFalse();
    }

    @Test
    void aSwitchThatComesBackWithoutItsCableMayHaveHostsThere() {
        cabling.fabric(0);
        cabling.disconnected.add(port.deviceId());
        cabling.fabric(100);
        cabling.disconnected.clear();
        cabling.undiscovered.add(port);
        assertThat(cabling.fabric(101).isEdge(port)).isFalse();
        assertThat(cabling.fabric(101 + FabricNumbering.REDISCOVERY_SECONDS).isEdge(port))
                .isTrue();
    }

    @Test
    void aPortWithANewAddressMayHaveHostsAtOnce() {
        cabling.identify(port, "02:00:00:00:00:01");
        cabling.fabric(0);
        cabling.undiscovered.add(port);
        cabling.identify(port, "02:00:00:00:00:01");
        assertThat(cabling.fabric(1).isEdge(port)).isFalse();
        cabling.identify(port, "02:00:00:00:00:02");
        assertThat(cabling.fabric(2).isEdge(port)).isTrue();
    }

    @Test
    void aRepluggedPortMayHaveHostsOnceNoLinkTurnsUp() {
        cabling.fabric(0);
        cabling.cut(port);
        cabling.fabric(1);
        cabling.deadPorts.clear();
        cabling.undiscovered.add(port);
        assertThat(cabling.fabric(2).isEdge(port)).isFalse();
        assertThat(cabling.fabric(2 + FabricNumbering.REDISCOVERY_SECONDS).isEdge(port))
                .isTrue();
    }
}
