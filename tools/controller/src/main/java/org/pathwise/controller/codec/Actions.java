package org.pathwise.controller.codec;

import static org.pathwise.controller.codec.Values.ip;
import static org.pathwise.controller.codec.Values.ipv4;
import static org.pathwise.controller.codec.Values.ipv6;
import static org.pathwise.controller.codec.Values.mac;
import static org.pathwise.controller.codec.Values.port;

import java.util.List;
import org.onlab.packet.EthType;
import org.onlab.packet.MplsLabel;
import org.onlab.packet.VlanId;
import org.onosproject.core.GroupId;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.flow.instructions.Instruction;
import org.onosproject.net.flow.instructions.Instructions;
import org.onosproject.net.flow.instructions.L2ModificationInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModEtherInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModMplsHeaderInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModMplsLabelInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModVlanHeaderInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModVlanIdInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModVlanPcpInstruction;
import org.onosproject.net.flow.instructions.L3ModificationInstruction;
import org.onosproject.net.flow.instructions.L3ModificationInstruction.ModIPInstruction;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.action.OFAction;
import org.projectfloodlight.openflow.protocol.action.OFActionGroup;
import org.projectfloodlight.openflow.protocol.action.OFActionOutput;
import org.projectfloodlight.openflow.protocol.action.OFActionPopMpls;
import org.projectfloodlight.openflow.protocol.action.OFActionPushVlan;
import org.projectfloodlight.openflow.protocol.action.OFActionSetField;
import org.projectfloodlight.openflow.protocol.action.OFActionSetQueue;
import org.projectfloodlight.openflow.protocol.action.OFActions;
import org.projectfloodlight.openflow.protocol.oxm.OFOxm;
import org.projectfloodlight.openflow.protocol.oxm.OFOxms;
import org.projectfloodlight.openflow.types.IPAddress;
import org.projectfloodlight.openflow.types.MacAddress;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFVlanVidMatch;
import org.projectfloodlight.openflow.types.U32;
import org.projectfloodlight.openflow.types.VlanPcp;

/** Converts between ONOS's instructions and OpenFlow's actions, or throws {@link UnsupportedOperationException}. */
public final class Actions {
    /** OFPCML_NO_BUFFER: a packet sent to the controller goes whole. */
    private static final int WHOLE_PACKET = 0xffff;

    private Actions() {}

    public static List<OFAction> encode(OFFactory factory, List<Instruction> instructions) {
        return instructions.stream()
                .filter(instruction -> instruction.type() != Instruction.Type.NOACTION)
                .map(instruction -> action(factory.actions(), factory.oxms(), instruction))
                .toList();
    }

    static void decode(List<OFAction> actions, TrafficTreatment.Builder treatment) {
        actions.forEach(action -> treatment.add(instruction(action)));
    }

    private static OFAction action(OFActions actions, OFOxms fields, Instruction i) {
        return switch (i.type()) {
            case OUTPUT -> actions.output(port(((Instructions.OutputInstruction) i).port()), WHOLE_PACKET);
            case GROUP ->
                actions.group(
                        OFGroup.of(((Instructions.GroupInstruction) i).groupId().id()));
            case QUEUE -> actions.setQueue(((Instructions.SetQueueInstruction) i).queueId());
            case L2MODIFICATION -> action(actions, fields, (L2ModificationInstruction) i);
            case L3MODIFICATION -> action(actions, fields, (L3ModificationInstruction) i);
            default -> throw unsupported(i);
        };
    }

    private static OFAction action(OFActions actions, OFOxms fields, L2ModificationInstruction i) {
        return switch (i.subtype()) {
            case ETH_SRC -> actions.setField(fields.ethSrc(mac(((ModEtherInstruction) i).mac())));
            case ETH_DST -> actions.setField(fields.ethDst(mac(((ModEtherInstruction) i).mac())));
            case VLAN_PUSH -> actions.pushVlan(etherType(((ModVlanHeaderInstruction) i).ethernetType()));
            case VLAN_POP -> actions.popVlan();
            case VLAN_ID ->
                actions.setField(fields.vlanVid(OFVlanVidMatch.ofVlan(
                        ((ModVlanIdInstruction) i).vlanId().toShort())));
            case VLAN_PCP -> actions.setField(fields.vlanPcp(VlanPcp.of(((ModVlanPcpInstruction) i).vlanPcp())));
            case MPLS_PUSH -> actions.pushMpls(etherType(((ModMplsHeaderInstruction) i).ethernetType()));
            case MPLS_POP -> actions.popMpls(etherType(((ModMplsHeaderInstruction) i).ethernetType()));
            case MPLS_LABEL ->
                actions.setField(fields.mplsLabel(
                        U32.of(((ModMplsLabelInstruction) i).label().toInt())));
            case DEC_MPLS_TTL -> actions.decMplsTtl();
            default -> throw unsupported(i);
        };
    }

    private static OFAction action(OFActions actions, OFOxms fields, L3ModificationInstruction i) {
        return switch (i.subtype()) {
            case IPV4_SRC -> actions.setField(fields.ipv4Src(ipv4(((ModIPInstruction) i).ip())));
            case IPV4_DST -> actions.setField(fields.ipv4Dst(ipv4(((ModIPInstruction) i).ip())));
            case IPV6_SRC -> actions.setField(fields.ipv6Src(ipv6(((ModIPInstruction) i).ip())));
            case IPV6_DST -> actions.setField(fields.ipv6Dst(ipv6(((ModIPInstruction) i).ip())));
            case DEC_TTL -> actions.decNwTtl();
            default -> throw unsupported(i);
        };
    }

    private static Instruction instruction(OFAction action) {
        return switch (action.getType()) {
            case OUTPUT -> Instructions.createOutput(port(((OFActionOutput) action).getPort()));
            case GROUP ->
                Instructions.createGroup(
                        new GroupId(((OFActionGroup) action).getGroup().getGroupNumber()));
            case SET_QUEUE -> Instructions.setQueue(((OFActionSetQueue) action).getQueueId(), null);
            case PUSH_VLAN ->
                Instructions.pushVlan(
                        new EthType(((OFActionPushVlan) action).getEthertype().getValue()));
            case POP_VLAN -> Instructions.popVlan();
            case PUSH_MPLS -> Instructions.pushMpls();
            case POP_MPLS ->
                Instructions.popMpls(
                        new EthType(((OFActionPopMpls) action).getEthertype().getValue()));
            case DEC_MPLS_TTL -> Instructions.decMplsTtl();
            case DEC_NW_TTL -> Instructions.decNwTtl();
            case SET_FIELD -> instruction(((OFActionSetField) action).getField());
            default -> throw unsupported(action);
        };
    }

    private static Instruction instruction(OFOxm<?> field) {
        Object value = field.getValue();
        return switch (field.getMatchField().id) {
            case ETH_SRC -> Instructions.modL2Src(mac((MacAddress) value));
            case ETH_DST -> Instructions.modL2Dst(mac((MacAddress) value));
            case VLAN_VID -> Instructions.modVlanId(VlanId.vlanId(((OFVlanVidMatch) value).getVlan()));
            case VLAN_PCP -> Instructions.modVlanPcp(((VlanPcp) value).getValue());
            case MPLS_LABEL -> Instructions.modMplsLabel(MplsLabel.mplsLabel(((U32) value).getRaw()));
            case IPV4_SRC -> Instructions.modL3Src(ip((IPAddress<?>) value));
            case IPV4_DST -> Instructions.modL3Dst(ip((IPAddress<?>) value));
            case IPV6_SRC -> Instructions.modL3IPv6Src(ip((IPAddress<?>) value));
            case IPV6_DST -> Instructions.modL3IPv6Dst(ip((IPAddress<?>) value));
            default -> throw unsupported(field);
        };
    }

    private static org.projectfloodlight.openflow.types.EthType etherType(EthType type) {
        return org.projectfloodlight.openflow.types.EthType.of(type.toShort() & 0xffff);
    }

    static UnsupportedOperationException unsupported(Object action) {
        return new UnsupportedOperationException("Cannot convert " + action);
    }
}
