package org.pathwise.onos.multicast;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IGMP;
import org.onlab.packet.IGMPGroup;
import org.onlab.packet.IGMPMembership;
import org.onlab.packet.IGMPQuery;
import org.onlab.packet.IPv4;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.IpAddress;
import org.onlab.packet.IpPrefix;
import org.onlab.packet.MacAddress;

/** The messages of IGMP, versions 1 to 3. */
final class Igmp {
    private static final IpPrefix LINK_LOCAL_GROUPS = IpPrefix.valueOf("224.0.0.0/24");
    private static final Ip4Address ALL_HOSTS = Ip4Address.valueOf("224.0.0.1");
    private static final MacAddress QUERIER = MacAddress.valueOf("02:70:77:00:00:01");
    private static final byte[] ROUTER_ALERT = {(byte) 0x94, 4, 0, 0};
    private static final long GROUP_MAC_PREFIX = 0x0100_5e00_0000L;
    private static final int GROUP_MAC_BITS = 0x7f_ffff;

    private Igmp() {}

    /** Whether an address is a group that hosts must join. The link-local ones reach all hosts. */
    static boolean isGroup(Ip4Address address) {
        return address.isMulticast() && !LINK_LOCAL_GROUPS.contains(address);
    }

    static MacAddress macOf(Ip4Address group) {
        return MacAddress.valueOf(GROUP_MAC_PREFIX | (group.toInt() & GROUP_MAC_BITS));
    }

    /** What a message does to its sender's filter for each group, in order. Queries do nothing. */
    static List<Map.Entry<Ip4Address, UnaryOperator<SourceFilter>>> changes(IGMP message) {
        List<Map.Entry<Ip4Address, UnaryOperator<SourceFilter>>> changes = new ArrayList<>();
        for (IGMPGroup record : message.getGroups()) {
            Ip4Address group = record.getGaddr().getIp4Address();
            if (isGroup(group)) {
                changes.add(Map.entry(group, filter -> changed(filter, message.getIgmpType(), record)));
            }
        }
        return changes;
    }

    /**
     * Asks all hosts for their groups. It is of version 3, which older hosts answer in their own. As from any switch that
     * is not a router, it comes from the address 0.0.0.0.
     *
     * @param tenths of a second, within which hosts answer; from 1 to 127
     */
    static byte[] query(int tenths) {
        IGMP query = new IGMP.IGMPv3();
        query.setIgmpType(IGMP.TYPE_IGMPV3_MEMBERSHIP_QUERY);
        query.setMaxRespCode((byte) tenths);
        query.addGroup(new IGMPQuery(Ip4Address.ZERO, 0));
        IPv4 packet = new IPv4()
                .setDestinationAddress(ALL_HOSTS.toInt())
                .setProtocol(IPv4.PROTOCOL_IGMP)
                .setTtl((byte) 1)
                .setOptions(ROUTER_ALERT.clone());
        packet.setPayload(query);
        return new Ethernet()
                .setSourceMACAddress(QUERIER)
                .setDestinationMACAddress(macOf(ALL_HOSTS))
                .setEtherType(Ethernet.TYPE_IPV4)
                .setPayload(packet)
                .serialize();
    }

    private static SourceFilter changed(SourceFilter filter, byte type, IGMPGroup record) {
        if (type == IGMP.TYPE_IGMPV1_MEMBERSHIP_REPORT || type == IGMP.TYPE_IGMPV2_MEMBERSHIP_REPORT) {
            return SourceFilter.ALL;
        }
        if (!(record instanceof IGMPMembership)) {
            return type == IGMP.TYPE_IGMPV2_LEAVE_GROUP ? SourceFilter.NONE : filter;
        }
        Set<Ip4Address> sources =
                record.getSources().stream().map(IpAddress::getIp4Address).collect(Collectors.toSet());
        switch (((IGMPMembership) record).getRecordType()) {
            case IGMPMembership.MODE_IS_INCLUDE:
            case IGMPMembership.CHANGE_TO_INCLUDE_MODE:
                return SourceFilter.only(sources);
            case IGMPMembership.MODE_IS_EXCLUDE:
            case IGMPMembership.CHANGE_TO_EXCLUDE_MODE:
                return SourceFilter.allBut(sources);
            case IGMPMembership.ALLOW_NEW_SOURCES:
                return filter.allowing(sources);
            case IGMPMembership.BLOCK_OLD_SOURCES:
                return filter.blocking(sources);
            default:
                return filter;
        }
    }
}
