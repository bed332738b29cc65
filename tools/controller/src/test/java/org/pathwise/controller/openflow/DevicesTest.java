package org.pathwise.controller.openflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.controller.openflow.FakeSwitch.DEVICE;
import static org.pathwise.controller.openflow.FakeSwitch.DPID;
import static org.pathwise.controller.openflow.FakeSwitch.OF;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.onosproject.net.PortNumber;
import org.onosproject.net.device.DeviceProviderService;
import org.onosproject.net.device.PortDescription;
import org.onosproject.net.device.PortStatistics;
import org.pathwise.controller.Recorder;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPortReason;
import org.projectfloodlight.openflow.protocol.OFPortState;
import org.projectfloodlight.openflow.protocol.OFStatsReplyFlags;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.types.OFPort;

class DevicesTest {
    private final FakeSwitch sw = new FakeSwitch();
    private final Recorder<DeviceProviderService> core = new Recorder<>(DeviceProviderService.class);
    private final Devices devices = new Devices(sw.controller, provider -> core.fake);

    @Test
    void aPortWithoutCarrierIsDisabled() {
        for (Set<OFPortState> state : List.of(Set.of(OFPortState.LINK_DOWN), Set.of(OFPortState.LIVE))) {
            var port = OF.buildPortDesc()
                    .setPortNo(OFPort.of(3))
                    .setState(state)
                    .setCurrSpeed(10_000_000)
                    .build();
            devices.portChanged(
                    DPID,
                    OF.buildPortStatus()
                            .setReason(OFPortReason.MODIFY)
                            .setDesc(port)
                            .build());
        }
        List<PortDescription> ports = core.take("portStatusChanged", 1);
        assertThat(ports).extracting(PortDescription::isEnabled).containsExactly(false, true);
        assertThat(ports).extracting(PortDescription::portSpeed).containsOnly(10_000L);
    }

    @Test
    void portCountersInSeveralPartsMakeOneReport() {
        devices.handleMessage(DPID, counters(OFPort.of(1), Set.of(OFStatsReplyFlags.REPLY_MORE)));
        devices.handleMessage(DPID, counters(OFPort.LOCAL, Set.of()));

        List<List<PortStatistics>> reports = core.take("updatePortStatistics", 1);
        assertThat(reports).hasSize(1);
        assertThat(reports.get(0))
                .extracting(PortStatistics::portNumber)
                .containsExactly(PortNumber.portNumber(1), PortNumber.LOCAL);
        assertThat(reports.get(0)).extracting(PortStatistics::durationNano).containsOnly(500L);
    }

    @Test
    void aSwitchWithoutGroupsAndTablesIsTurnedAway() {
        sw.channel
                .answer("factory", none -> OFFactories.getFactory(OFVersion.OF_10))
                .answer("disconnectSwitch", none -> sw.connected = false);
        devices.switchAdded(DPID);

        assertThat(core.take("deviceConnected", 0)).isEmpty();
        assertThat(devices.isReachable(DEVICE)).isFalse();
    }

    private static OFMessage counters(OFPort port, Set<OFStatsReplyFlags> flags) {
        var entry =
                OF.buildPortStatsEntry().setPortNo(port).setDurationNsec(500).build();
        return OF.buildPortStatsReply()
                .setFlags(flags)
                .setEntries(List.of(entry))
                .build();
    }
}
