package org.pathwise.controller.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.onlab.packet.EthType;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.IpAddress;
import org.onlab.packet.IpPrefix;
import org.onlab.packet.MacAddress;
import org.onlab.packet.MplsLabel;
import org.onlab.packet.TpPort;
import org.onlab.packet.VlanId;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultFlowRule;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.FlowEntry;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.meter.MeterId;
import org.pathwise.controller.Wire;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowMod;
import org.projectfloodlight.openflow.protocol.OFFlowModCommand;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.U64;

class FlowModsTest {
    private static final OFFactory V13 = OFFactories.getFactory(OFVersion.OF_13);
    private static final DeviceId DEVICE = DeviceId.deviceId("of:0000000000000001");
    private static final MacAddress MAC = MacAddress.valueOf("fe:00:00:00:00:01");
    private static final MacAddress GROUP_BIT = MacAddress.valueOf("01:00:00:00:00:00");

    static Stream<TrafficSelector.Builder> selectors() {
        return Stream.of(
                match(),
                match().matchInPort(PortNumber.portNumber(0x8000_0001L)).matchMetadata(-2),
                match().matchInPort(PortNumber.LOCAL).matchEthSrc(MAC).matchEthDst(MAC),
                match().matchEthDstMasked(GROUP_BIT, GROUP_BIT),
                match().matchEthType((short) 0x88b5),
                match().matchVlanId(VlanId.ANY),
                match().matchVlanId(VlanId.NONE),
                match().matchVlanId(VlanId.vlanId((short) 4094)).matchVlanPcp((byte) 5),
                match().matchEthType((short) 0x8847).matchMplsLabel(MplsLabel.mplsLabel(1000)),
                match().matchEthType((short) 0x806).matchArpOp(2).matchArpTpa(Ip4Address.valueOf("192.0.2.1")),
                ipv4().matchIPSrc(IpPrefix.valueOf("192.0.2.1/32")).matchIPDst(IpPrefix.valueOf("224.0.0.0/4")),
                ipv4().matchIPProtocol((byte) 17)
                        .matchUdpDst(TpPort.tpPort(50000))
                        .matchIPDscp((byte) 46),
                ipv4().matchIPProtocol((byte) 6).matchTcpSrc(TpPort.tpPort(80)),
                ipv4().matchIPProtocol((byte) 132),
                ipv6().matchIPv6Dst(IpPrefix.valueOf("ff02::/16")),
                ipv6().matchIPProtocol((byte) 58).matchIcmpv6Type((byte) 135));
    }

    static Stream<TrafficTreatment.Builder> treatments() {
        return Stream.of(
                act(),
                act().punt(),
                act().setOutput(PortNumber.IN_PORT),
                act().setQueue(1).setOutput(PortNumber.portNumber(3)),
                act().group(new GroupId(0x7fff_0001)),
                act().pushVlan().setVlanId(VlanId.vlanId((short) 7)).setVlanPcp((byte) 1),
                act().popVlan().setEthSrc(MAC).setEthDst(MAC).transition(3),
                act().pushMpls().setMpls(MplsLabel.mplsLabel(9)).decMplsTtl(),
                act().popMpls(new EthType(0x86dd)),
                act().setIpDst(IpAddress.valueOf("192.0.2.9")).decNwTtl(),
                act().wipeDeferred().writeMetadata(5, 0xff).transition(1),
                act().deferred().setOutput(PortNumber.portNumber(2)));
    }

    @ParameterizedTest
    @MethodSource("selectors")
    void aSwitchReportsTheSelectorThatItWasGiven(TrafficSelector.Builder selector) {
        FlowRule rule = rule(selector, act());
        assertThat(reported(rule).selector()).isEqualTo(rule.selector());
    }

    @ParameterizedTest
    @MethodSource("treatments")
    void aSwitchReportsTheTreatmentThatItWasGiven(TrafficTreatment.Builder treatment) {
        FlowRule rule = rule(match(), treatment);
        assertThat(reported(rule).exactMatch(rule)).as("%s", rule).isTrue();
    }

    @Test
    void aReportCarriesTheRulesIdAndCounters() {
        FlowRule rule = rule(ipv4(), act().punt());
        FlowEntry entry = reported(rule);
        assertThat(entry.id()).isEqualTo(rule.id());
        assertThat(List.of(entry.packets(), entry.bytes(), entry.life())).containsExactly(3L, 300L, 9L);
    }

    @Test
    void aRemovalTouchesOnlyThatRuleWhateverItsOutputs() {
        OFFlowMod removal = Wire.across(FlowMods.delete(V13, rule(ipv4(), act().punt()), 1));
        assertThat(removal.getCommand()).isEqualTo(OFFlowModCommand.DELETE_STRICT);
        assertThat(removal.getOutPort()).isEqualTo(OFPort.ANY);
        assertThat(removal.getOutGroup()).isEqualTo(OFGroup.ANY);
        assertThat(removal.getPriority()).isEqualTo(40000);
    }

    @Test
    void whatCannotBeExpressedIsRefusedRatherThanLeftOut() {
        for (FlowRule rule :
                List.of(rule(match().matchTunnelId(1), act()), rule(match(), act().meter(MeterId.meterId(1))))) {
            assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(() -> FlowMods.add(V13, rule, 1));
        }
    }

    private static FlowEntry reported(FlowRule rule) {
        OFFlowMod added = Wire.across(FlowMods.add(V13, rule, 1));
        OFFlowStatsEntry entry = V13.buildFlowStatsEntry()
                .setCookie(added.getCookie())
                .setTableId(added.getTableId())
                .setPriority(added.getPriority())
                .setMatch(added.getMatch())
                .setInstructions(added.getInstructions())
                .setPacketCount(U64.of(3))
                .setByteCount(U64.of(300))
                .setDurationSec(9)
                .build();
        var reply =
                Wire.across(V13.buildFlowStatsReply().setEntries(List.of(entry)).build());
        return FlowMods.entry(DEVICE, reply.getEntries().get(0));
    }

    private static FlowRule rule(TrafficSelector.Builder selector, TrafficTreatment.Builder treatment) {
        return DefaultFlowRule.builder()
                .forDevice(DEVICE)
                .forTable(0)
                .withCookie(0x0012_0000_8000_0001L)
                .withPriority(40000)
                .withSelector(selector.build())
                .withTreatment(treatment.build())
                .makePermanent()
                .build();
    }

    private static TrafficSelector.Builder match() {
        return DefaultTrafficSelector.builder();
    }

    private static TrafficSelector.Builder ipv4() {
        return match().matchEthType((short) 0x800);
    }

    private static TrafficSelector.Builder ipv6() {
        return match().matchEthType((short) 0x86dd);
    }

    private static TrafficTreatment.Builder act() {
        return DefaultTrafficTreatment.builder();
    }
}
