package org.pathwise.controller.codec;

import static org.pathwise.controller.codec.Values.ipv4;
import static org.pathwise.controller.codec.Values.ipv6;
import static org.pathwise.controller.codec.Values.mac;
import static org.pathwise.controller.codec.Values.port;

import org.onlab.packet.IpPrefix;
import org.onlab.packet.MplsLabel;
import org.onlab.packet.TpPort;
import org.onlab.packet.VlanId;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.criteria.ArpOpCriterion;
import org.onosproject.net.flow.criteria.ArpPaCriterion;
import org.onosproject.net.flow.criteria.Criteria;
import org.onosproject.net.flow.criteria.Criterion;
import org.onosproject.net.flow.criteria.EthCriterion;
import org.onosproject.net.flow.criteria.EthTypeCriterion;
import org.onosproject.net.flow.criteria.IPCriterion;
import org.onosproject.net.flow.criteria.IPDscpCriterion;
import org.onosproject.net.flow.criteria.IPProtocolCriterion;
import org.onosproject.net.flow.criteria.IcmpTypeCriterion;
import org.onosproject.net.flow.criteria.Icmpv6TypeCriterion;
import org.onosproject.net.flow.criteria.MetadataCriterion;
import org.onosproject.net.flow.criteria.MplsCriterion;
import org.onosproject.net.flow.criteria.PortCriterion;
import org.onosproject.net.flow.criteria.TcpPortCriterion;
import org.onosproject.net.flow.criteria.UdpPortCriterion;
import org.onosproject.net.flow.criteria.VlanIdCriterion;
import org.onosproject.net.flow.criteria.VlanPcpCriterion;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.match.Match;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.ArpOpcode;
import org.projectfloodlight.openflow.types.EthType;
import org.projectfloodlight.openflow.types.ICMPv4Type;
import org.projectfloodlight.openflow.types.IPAddress;
import org.projectfloodlight.openflow.types.IPv4Address;
import org.projectfloodlight.openflow.types.IPv6Address;
import org.projectfloodlight.openflow.types.IpDscp;
import org.projectfloodlight.openflow.types.IpProtocol;
import org.projectfloodlight.openflow.types.MacAddress;
import org.projectfloodlight.openflow.types.Masked;
import org.projectfloodlight.openflow.types.OFMetadata;
import org.projectfloodlight.openflow.types.OFValueType;
import org.projectfloodlight.openflow.types.OFVlanVidMatch;
import org.projectfloodlight.openflow.types.TransportPort;
import org.projectfloodlight.openflow.types.U32;
import org.projectfloodlight.openflow.types.U8;
import org.projectfloodlight.openflow.types.VlanPcp;

/**
 * Converts between ONOS's selectors and OpenFlow's matches. What one direction cannot express throws
 * {@link UnsupportedOperationException}: leaving a field out would widen the rule.
 */
public final class Matches {
    private Matches() {}

    public static Match encode(OFFactory factory, TrafficSelector selector) {
        Match.Builder match = factory.buildMatch();
        selector.criteria().forEach(criterion -> add(match, criterion));
        return match.build();
    }

    public static TrafficSelector decode(Match match) {
        TrafficSelector.Builder selector = DefaultTrafficSelector.builder();
        match.getMatchFields().forEach(field -> selector.add(criterion(match, field)));
        return selector.build();
    }

    private static void add(Match.Builder match, Criterion c) {
        switch (c.type()) {
            case IN_PORT -> match.setExact(MatchField.IN_PORT, port(((PortCriterion) c).port()));
            case METADATA -> match.setExact(MatchField.METADATA, OFMetadata.ofRaw(((MetadataCriterion) c).metadata()));
            case ETH_SRC, ETH_SRC_MASKED -> addMac(match, MatchField.ETH_SRC, (EthCriterion) c);
            case ETH_DST, ETH_DST_MASKED -> addMac(match, MatchField.ETH_DST, (EthCriterion) c);
            case ETH_TYPE ->
                match.setExact(
                        MatchField.ETH_TYPE,
                        EthType.of(((EthTypeCriterion) c).ethType().toShort() & 0xffff));
            case VLAN_VID -> addVlan(match, ((VlanIdCriterion) c).vlanId());
            case VLAN_PCP -> match.setExact(MatchField.VLAN_PCP, VlanPcp.of(((VlanPcpCriterion) c).priority()));
            case MPLS_LABEL ->
                match.setExact(
                        MatchField.MPLS_LABEL,
                        U32.of(((MplsCriterion) c).label().toInt()));
            case IP_DSCP -> match.setExact(MatchField.IP_DSCP, IpDscp.of(((IPDscpCriterion) c).ipDscp()));
            case IP_PROTO -> match.setExact(MatchField.IP_PROTO, IpProtocol.of(((IPProtocolCriterion) c).protocol()));
            case IPV4_SRC -> addIpv4(match, MatchField.IPV4_SRC, ((IPCriterion) c).ip());
            case IPV4_DST -> addIpv4(match, MatchField.IPV4_DST, ((IPCriterion) c).ip());
            case IPV6_SRC -> addIpv6(match, MatchField.IPV6_SRC, ((IPCriterion) c).ip());
            case IPV6_DST -> addIpv6(match, MatchField.IPV6_DST, ((IPCriterion) c).ip());
            case TCP_SRC -> match.setExact(MatchField.TCP_SRC, transport(((TcpPortCriterion) c).tcpPort()));
            case TCP_DST -> match.setExact(MatchField.TCP_DST, transport(((TcpPortCriterion) c).tcpPort()));
            case UDP_SRC -> match.setExact(MatchField.UDP_SRC, transport(((UdpPortCriterion) c).udpPort()));
            case UDP_DST -> match.setExact(MatchField.UDP_DST, transport(((UdpPortCriterion) c).udpPort()));
            case ICMPV4_TYPE ->
                match.setExact(MatchField.ICMPV4_TYPE, ICMPv4Type.of(((IcmpTypeCriterion) c).icmpType()));
            case ICMPV6_TYPE -> match.setExact(MatchField.ICMPV6_TYPE, U8.of(((Icmpv6TypeCriterion) c).icmpv6Type()));
            case ARP_OP -> match.setExact(MatchField.ARP_OP, ArpOpcode.of(((ArpOpCriterion) c).arpOp()));
            case ARP_SPA -> match.setExact(MatchField.ARP_SPA, ipv4(((ArpPaCriterion) c).ip()));
            case ARP_TPA -> match.setExact(MatchField.ARP_TPA, ipv4(((ArpPaCriterion) c).ip()));
            default -> throw new UnsupportedOperationException("Cannot match on " + c.type());
        }
    }

    private static Criterion criterion(Match match, MatchField<?> field) {
        return switch (field.id) {
            case IN_PORT -> Criteria.matchInPort(port(match.get(MatchField.IN_PORT)));
            case METADATA ->
                Criteria.matchMetadata(
                        exact(match, MatchField.METADATA).getValue().getValue());
            case ETH_SRC ->
                match.isExact(field)
                        ? Criteria.matchEthSrc(mac(match.get(MatchField.ETH_SRC)))
                        : Criteria.matchEthSrcMasked(
                                mac(match.getMasked(MatchField.ETH_SRC).getValue()),
                                mac(match.getMasked(MatchField.ETH_SRC).getMask()));
            case ETH_DST ->
                match.isExact(field)
                        ? Criteria.matchEthDst(mac(match.get(MatchField.ETH_DST)))
                        : Criteria.matchEthDstMasked(
                                mac(match.getMasked(MatchField.ETH_DST).getValue()),
                                mac(match.getMasked(MatchField.ETH_DST).getMask()));
            case ETH_TYPE ->
                Criteria.matchEthType(match.get(MatchField.ETH_TYPE).getValue());
            case VLAN_VID -> Criteria.matchVlanId(vlan(match));
            case VLAN_PCP ->
                Criteria.matchVlanPcp(exact(match, MatchField.VLAN_PCP).getValue());
            case MPLS_LABEL ->
                Criteria.matchMplsLabel(
                        MplsLabel.mplsLabel(exact(match, MatchField.MPLS_LABEL).getRaw()));
            case IP_DSCP ->
                Criteria.matchIPDscp(exact(match, MatchField.IP_DSCP).getDscpValue());
            case IP_PROTO ->
                Criteria.matchIPProtocol(match.get(MatchField.IP_PROTO).getIpProtocolNumber());
            case IPV4_SRC -> Criteria.matchIPSrc(prefix(match, MatchField.IPV4_SRC));
            case IPV4_DST -> Criteria.matchIPDst(prefix(match, MatchField.IPV4_DST));
            case IPV6_SRC -> Criteria.matchIPv6Src(prefix(match, MatchField.IPV6_SRC));
            case IPV6_DST -> Criteria.matchIPv6Dst(prefix(match, MatchField.IPV6_DST));
            case TCP_SRC -> Criteria.matchTcpSrc(transport(match, MatchField.TCP_SRC));
            case TCP_DST -> Criteria.matchTcpDst(transport(match, MatchField.TCP_DST));
            case UDP_SRC -> Criteria.matchUdpSrc(transport(match, MatchField.UDP_SRC));
            case UDP_DST -> Criteria.matchUdpDst(transport(match, MatchField.UDP_DST));
            case ICMPV4_TYPE ->
                Criteria.matchIcmpType(match.get(MatchField.ICMPV4_TYPE).getType());
            case ICMPV6_TYPE ->
                Criteria.matchIcmpv6Type(match.get(MatchField.ICMPV6_TYPE).getValue());
            case ARP_OP -> Criteria.matchArpOp(match.get(MatchField.ARP_OP).getOpcode());
            case ARP_SPA ->
                Criteria.matchArpSpa(Values.ip(exact(match, MatchField.ARP_SPA)).getIp4Address());
            case ARP_TPA ->
                Criteria.matchArpTpa(Values.ip(exact(match, MatchField.ARP_TPA)).getIp4Address());
            default -> throw new UnsupportedOperationException("Cannot read a match on " + field.getName());
        };
    }

    private static void addMac(Match.Builder match, MatchField<MacAddress> field, EthCriterion criterion) {
        MacAddress mask = criterion.mask() == null ? MacAddress.NO_MASK : mac(criterion.mask());
        addMasked(match, field, mac(criterion.mac()), mask, mask.equals(MacAddress.NO_MASK));
    }

    private static void addIpv4(Match.Builder match, MatchField<IPv4Address> field, IpPrefix prefix) {
        int length = prefix.prefixLength();
        addMasked(match, field, ipv4(prefix.address()), IPv4Address.ofCidrMaskLength(length), length == 32);
    }

    private static void addIpv6(Match.Builder match, MatchField<IPv6Address> field, IpPrefix prefix) {
        int length = prefix.prefixLength();
        addMasked(match, field, ipv6(prefix.address()), IPv6Address.ofCidrMaskLength(length), length == 128);
    }

    private static <F extends OFValueType<F>> void addMasked(
            Match.Builder match, MatchField<F> field, F value, F mask, boolean whole) {
        if (whole) {
            match.setExact(field, value);
        } else {
            match.setMasked(field, Masked.of(value, mask));
        }
    }

    private static void addVlan(Match.Builder match, VlanId vlan) {
        if (vlan.equals(VlanId.ANY)) {
            match.setMasked(MatchField.VLAN_VID, OFVlanVidMatch.PRESENT, OFVlanVidMatch.PRESENT);
        } else if (vlan.equals(VlanId.NONE)) {
            match.setExact(MatchField.VLAN_VID, OFVlanVidMatch.NONE);
        } else {
            match.setExact(MatchField.VLAN_VID, OFVlanVidMatch.ofVlan(vlan.toShort()));
        }
    }

    private static VlanId vlan(Match match) {
        if (!match.isExact(MatchField.VLAN_VID)
                && match.getMasked(MatchField.VLAN_VID).getMask().equals(OFVlanVidMatch.PRESENT)) {
            return VlanId.ANY;
        }
        OFVlanVidMatch vlan = exact(match, MatchField.VLAN_VID);
        return vlan.isPresentBitSet() ? VlanId.vlanId(vlan.getVlan()) : VlanId.NONE;
    }

    private static <F extends IPAddress<F>> IpPrefix prefix(Match match, MatchField<F> field) {
        if (match.isExact(field)) {
            return Values.ip(match.get(field)).toIpPrefix();
        }
        Masked<F> masked = match.getMasked(field);
        if (!masked.getMask().isCidrMask()) {
            throw new UnsupportedOperationException("Cannot read the mask " + masked);
        }
        return IpPrefix.valueOf(Values.ip(masked.getValue()), masked.getMask().asCidrMaskLength());
    }

    private static TransportPort transport(TpPort port) {
        return TransportPort.of(port.toInt());
    }

    private static TpPort transport(Match match, MatchField<TransportPort> field) {
        return TpPort.tpPort(exact(match, field).getPort());
    }

    private static <F extends OFValueType<F>> F exact(Match match, MatchField<F> field) {
        if (!match.isExact(field)) {
            throw new UnsupportedOperationException("Cannot read a mask on " + field.getName());
        }
        return match.get(field);
    }
}
