package org.pathwise.onos.counters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.telemetry.Sampling;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;

/** Reads the counters of the switches that have hosts, in rounds that never overlap. One thread makes all calls. */
public final class FlowPoller {
    /** A round ends without the switches that have not answered after this many periods. */
    private static final double PATIENCE_PERIODS = 2;

    private static final double ASK_AGAIN_SECONDS = 10;

    private final Consumer<DeviceId> ask;
    private final Map<DeviceId, FlowCounts> counts = new HashMap<>();
    private final Map<DeviceId, Double> unansweredSinceSeconds = new HashMap<>();
    private final Set<DeviceId> awaited = new HashSet<>();
    private boolean roundOpen;
    private int roundRules;
    private double roundSeconds = Double.NEGATIVE_INFINITY;
    private double periodSeconds = Sampling.MIN_POLL_SECONDS;
    private List<FlowCounter> counters = List.of();
    private double sampledSeconds = Double.NEGATIVE_INFINITY;

    /** {@code ask} requests a switch's rules. */
    public FlowPoller(Consumer<DeviceId> ask) {
        this.ask = ask;
    }

    public void answered(DeviceId device, List<OFFlowStatsEntry> rules) {
        unansweredSinceSeconds.remove(device);
        if (awaited.remove(device)) {
            counts.put(device, counts.getOrDefault(device, FlowCounts.NONE).next(rules));
            roundRules += rules.size();
        }
    }

    /** Adds the latest complete round to a snapshot, and starts another round if one is due. */
    public Snapshot poll(Snapshot snapshot, Fabric fabric, Endpoints hosts, double nowSeconds) {
        if (roundOpen && (awaited.isEmpty() || nowSeconds - roundSeconds > PATIENCE_PERIODS * periodSeconds)) {
            finishRound(fabric, hosts);
        }
        if (!roundOpen && nowSeconds - roundSeconds >= periodSeconds) {
            startRound(fabric, hosts, nowSeconds);
        }
        return snapshot.withFlows(counters, sampledSeconds);
    }

    private void startRound(Fabric fabric, Endpoints hosts, double nowSeconds) {
        roundOpen = true;
        roundRules = 0;
        roundSeconds = nowSeconds;
        unansweredSinceSeconds
                .entrySet()
                .removeIf(asked -> nowSeconds - asked.getValue() > ASK_AGAIN_SECONDS
                        || !fabric.isAvailable(fabric.node(asked.getKey())));
        for (Endpoint host : hosts.all()) {
            DeviceId device = host.port().deviceId();
            if (fabric.isAvailable(fabric.node(device))
                    && unansweredSinceSeconds.putIfAbsent(device, nowSeconds) == null) {
                awaited.add(device);
                ask.accept(device);
            }
        }
    }

    private void finishRound(Fabric fabric, Endpoints hosts) {
        Map<Long, Integer> nodes = new HashMap<>();
        for (int node = 0; node < fabric.network().nodeCount(); node++) {
            nodes.put(Tables.label(fabric.device(node)), node);
        }
        List<FlowCounter> all = new ArrayList<>();
        counts.forEach((device, counted) -> counted.addTo(all, device, fabric, hosts, nodes));
        counters = List.copyOf(all);
        sampledSeconds = roundSeconds;
        periodSeconds = Sampling.pollPeriodSeconds(roundRules);
        awaited.clear();
        roundOpen = false;
    }
}
