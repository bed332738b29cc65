package org.pathwise.cli.simulator;

import java.util.Arrays;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Detours;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.RouteChange;

/** The rules and failover groups that are in the switches at this moment. */
final class SwitchTables {
    /** How long Open vSwitch goes on using a port that has lost its carrier. */
    private static final long FAILOVER_NS = Clock.toNs(0.015);

    private final Clock clock;
    private final Wire[] wires;
    private final Route[][] byDestination;
    private Detours detours = Detours.NONE;

    SwitchTables(Clock clock, Fabric fabric) {
        this.clock = clock;
        wires = fabric.wires;
        byDestination = new Route[fabric.network.nodeCount()][fabric.network.nodeCount()];
        for (Route[] routes : byDestination) {
            Arrays.fill(routes, Route.NONE);
        }
    }

    void install(RouteChange change) {
        byDestination[change.destination()][change.node()] = change.after();
    }

    void install(Detours newDetours) {
        detours = newDetours;
    }

    Route route(int node, int destination) {
        return byDestination[destination][node];
    }

    int nextLink(Frame frame) {
        if (frame.detourHops < frame.detour.length) {
            return frame.detour[frame.detourHops++];
        }
        NextHops hops = route(frame.node(), frame.destination()).forSource(frame.sourceHost);
        if (hops.size() == 0) {
            return Network.NO_LINK;
        }
        int link = hops.size() == 1 ? hops.link(0) : hops.pick(mix(frame.hash, frame.node()));
        if (wires[link].up || clock.nowNs() - wires[link].changedNs < FAILOVER_NS) {
            return link;
        }
        frame.detour = detours.path(link);
        frame.detourHops = 0;
        return frame.detour.length == 0 ? Network.NO_LINK : nextLink(frame);
    }

    /** Scatters two numbers over all ints, so that each switch splits connections in its own way. */
    static int mix(int first, int second) {
        long mixed = (((long) first << 32) + second) * 0x9E3779B97F4A7C15L;
        return (int) (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 33);
    }
}
