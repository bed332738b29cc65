package org.pathwise.cli.simulator;

import java.util.ArrayList;
import java.util.List;
import org.pathwise.cli.topology.Host;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.telemetry.Sampling;

/**
 * What each host has sent toward each switch, as a controller sees it. Open vSwitch adds its datapath's counts to its
 * rules only now and then, so a poll reads counts of an age that it cannot know.
 */
final class FlowCounters {
    private static final double AGE_SECONDS = Sampling.MIN_POLL_SECONDS / 2;

    private final Topology topology;
    private final int nodeCount;

    /** By host × nodeCount + destination switch. */
    private final long[] packets;

    private final long[] bytes;
    private final long[] tcpPackets;
    private List<FlowCounter> polled = List.of();
    private double polledSeconds = Double.NEGATIVE_INFINITY;
    private boolean polling;

    FlowCounters(Topology topology) {
        this.topology = topology;
        nodeCount = topology.nodes().size();
        packets = new long[topology.hosts().size() * nodeCount];
        bytes = new long[packets.length];
        tcpPackets = new long[packets.length];
    }

    void count(int host, int destination, int frameBytes, boolean tcp) {
        if (polling) {
            int flow = host * nodeCount + destination;
            packets[flow]++;
            bytes[flow] += frameBytes;
            tcpPackets[flow] += tcp ? 1 : 0;
        }
    }

    /** Adds the latest poll. Counting starts at the first call, so modes that do without pay nothing for it. */
    Snapshot addTo(Snapshot snapshot, Clock clock) {
        if (!polling) {
            polling = true;
            clock.every(Sampling.pollPeriodSeconds(rulesRead()), 0, () -> {
                List<FlowCounter> inSwitches = read();
                clock.after(AGE_SECONDS, () -> {
                    polled = inSwitches;
                    polledSeconds = clock.nowSeconds();
                });
            });
        }
        return snapshot.withFlows(polled, polledSeconds);
    }

    /** A switch with hosts answers with its counters, and with a rule for each host and each destination switch. */
    private long rulesRead() {
        long switches = topology.hosts().stream().map(Host::node).distinct().count();
        return packets.length + switches * (topology.hosts().size() + nodeCount);
    }

    private List<FlowCounter> read() {
        List<FlowCounter> counters = new ArrayList<>();
        for (int flow = 0; flow < packets.length; flow++) {
            int host = flow / nodeCount;
            int destination = flow % nodeCount;
            long count = packets[flow];
            if (count > 0 && destination != topology.nodeOf(host)) {
                boolean mostlyTcp = 2 * tcpPackets[flow] > count;
                counters.add(new FlowCounter(host, topology.nodeOf(host), destination, bytes[flow], count, mostlyTcp));
            }
        }
        return List.copyOf(counters);
    }
}
