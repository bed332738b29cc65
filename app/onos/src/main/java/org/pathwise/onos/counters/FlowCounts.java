package org.pathwise.onos.counters;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.onlab.packet.MacAddress;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.network.FlowCounter;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.match.MatchField;

/** What the hosts of one switch have sent, as read from its rules at one moment. */
final class FlowCounts {
    static final FlowCounts NONE = new FlowCounts(List.of(), Map.of());

    private final List<Flow> flows;
    private final Map<Long, Mix> mixByHost;

    private FlowCounts(List<Flow> flows, Map<Long, Mix> mixByHost) {
        this.flows = flows;
        this.mixByHost = mixByHost;
    }

    /** The counts that follow these, from a switch's rules. */
    FlowCounts next(Collection<OFFlowStatsEntry> entries) {
        List<Flow> counted = new ArrayList<>();
        Map<Long, Mix> mixes = new HashMap<>();
        for (OFFlowStatsEntry entry : entries) {
            int table = entry.getTableId().getValue();
            if ((table != Tables.SOURCES && table != Tables.COUNTERS)
                    || entry.getPacketCount().getValue() == 0
                    || !entry.getMatch().isExact(MatchField.ETH_SRC)) {
                continue;
            }
            long host = entry.getMatch().get(MatchField.ETH_SRC).getLong();
            long bytes = entry.getByteCount().getValue();
            if (table == Tables.SOURCES) {
                boolean tcp = entry.getMatch().isExact(MatchField.IP_PROTO);
                mixes.computeIfAbsent(host, key -> new Mix()).tcpLeadBytes += tcp ? bytes : -bytes;
            } else if (entry.getMatch().isExact(MatchField.METADATA)) {
                long destination =
                        entry.getMatch().get(MatchField.METADATA).getValue().getValue();
                counted.add(new Flow(
                        host, destination, bytes, entry.getPacketCount().getValue()));
            }
        }
        mixes.forEach((host, mix) -> mix.follow(mixByHost.getOrDefault(host, new Mix())));
        return new FlowCounts(counted, mixes);
    }

    /** Adds the flows of the hosts that are on this switch now, in the control loop's numbers. */
    void addTo(List<FlowCounter> counters, DeviceId device, Fabric fabric, Endpoints hosts, Map<Long, Integer> nodes) {
        for (Flow flow : flows) {
            Integer destination = nodes.get(flow.destination);
            Mix mix = mixByHost.get(flow.host);
            hosts.withMac(MacAddress.valueOf(flow.host))
                    .filter(host -> host.port().deviceId().equals(device))
                    .ifPresent(host -> {
                        if (destination != null) {
                            counters.add(new FlowCounter(
                                    host.number(),
                                    fabric.node(device),
                                    destination,
                                    flow.bytes,
                                    flow.packets,
                                    mix != null && mix.recentTcpLeadBytes > 0));
                        }
                    });
        }
    }

    private static final class Flow {
        final long host;
        final long destination;
        final long bytes;
        final long packets;

        Flow(long host, long destination, long bytes, long packets) {
            this.host = host;
            this.destination = destination;
            this.bytes = bytes;
            this.packets = packets;
        }
    }

    /** By how much a host's TCP exceeds the rest of its traffic. */
    private static final class Mix {
        private static final double KEPT_PER_POLL = 0.7;

        long tcpLeadBytes;
        double recentTcpLeadBytes;

        void follow(Mix earlier) {
            recentTcpLeadBytes = KEPT_PER_POLL * earlier.recentTcpLeadBytes + (tcpLeadBytes - earlier.tcpLeadBytes);
        }
    }
}
