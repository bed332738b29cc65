package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.NextHops;

/** A network without queues or noise, whose counters are all that the control loop learns of its flows. */
final class FluidWorld {
    private static final double STEP_SECONDS = 0.1;

    final ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS.withMode("min-delay"), 1);
    final double[] uncountedBps;

    /** Whether a hashed flow is in truth one connection, which takes the first of its next hops. */
    boolean oneConnection;

    /** Whether the flow counters stand still, as they seem to between two polls. */
    boolean countersLag;

    private final Network network;
    private final IntFunction<LinkState> idle;
    private final Map<List<Integer>, Double> sentBytes = new HashMap<>();
    private double[] loadBps;
    private double nowSeconds;

    FluidWorld(Network network, IntFunction<LinkState> idle) {
        this.network = network;
        this.idle = idle;
        uncountedBps = new double[network.linkCount()];
    }

    /** Returns how many entries changed. */
    int run(double seconds, Flow... flows) {
        int changes = 0;
        for (int step = 0; step < Math.round(seconds / STEP_SECONDS); step++) {
            nowSeconds += STEP_SECONDS;
            loadBps = uncountedBps.clone();
            List<FlowCounter> counters = new ArrayList<>();
            for (Flow flow : flows) {
                carry(flow, flow.ingress(), flow.rateBps());
                long bytes = Math.round(sentBytes.merge(
                        List.of(flow.source(), flow.destination()), flow.rateBps() * STEP_SECONDS / 8, Double::sum));
                counters.add(new FlowCounter(
                        flow.source(), flow.ingress(), flow.destination(), bytes, bytes / 1250, flow.divisible()));
            }
            Snapshot snapshot = Snapshot.of(network, link -> {
                LinkState state = idle.apply(link);
                return state.loaded(Math.min(loadBps[link], state.capacityBps()), 0, 0);
            });
            changes += loop.step(countersLag ? snapshot : snapshot.withFlows(counters, nowSeconds), nowSeconds)
                    .entryChanges();
        }
        return changes;
    }

    double loadBps(int link) {
        return loadBps[link];
    }

    private void carry(Flow flow, int node, double rateBps) {
        NextHops hops = loop.table().route(node, flow.destination()).forSource(flow.source());
        for (int i = 0; i < (oneConnection ? Math.min(1, hops.size()) : hops.size()); i++) {
            double partBps = oneConnection ? rateBps : rateBps * hops.share(i);
            loadBps[hops.link(i)] += partBps;
            carry(flow, network.to(hops.link(i)), partBps);
        }
    }
}
