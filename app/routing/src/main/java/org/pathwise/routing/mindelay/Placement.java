package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.Routes;

/** Turns a bush's divisible traffic into routes, by following the real flows from the sources down. */
final class Placement {
    /** A next hop with less of a node's traffic than this is not worth a rule. */
    private static final double LEAST_SHARE = 0.005;

    private final Network network;
    private final DelayModel model;

    Placement(Network network, DelayModel model) {
        this.network = network;
        this.model = model;
    }

    /** Keeps as much of {@code before} as it can. A node without traffic takes {@code idleLink}. */
    Routes place(Bush bush, List<Flow> flows, Routes before, IntUnaryOperator idleLink) {
        List<List<Flow>> arriving = new ArrayList<>();
        Route[] routes = new Route[network.nodeCount()];
        for (int node = 0; node < routes.length; node++) {
            arriving.add(new ArrayList<>());
            routes[node] = Route.NONE;
        }
        flows.forEach(flow -> arriving.get(flow.ingress()).add(flow));
        for (int place = bush.order.length - 1; place > 0; place--) {
            int node = bush.order[place];
            int[] links = usedLinks(bush, node);
            Route old = before.at(node);
            if (links.length > 1) {
                routes[node] = new Split(model, links, bush.flowBps, arriving.get(node), old).route();
                arriving.get(node).forEach(flow -> pass(flow, routes[node].forSource(flow.source()), arriving));
            } else {
                int link = links.length == 1 ? links[0] : idleLink.applyAsInt(node);
                boolean same = old.bySource().isEmpty() && old.links().length == 1 && old.links()[0] == link;
                routes[node] = same ? old : Route.of(link);
                arriving.get(network.to(link)).addAll(arriving.get(node));
            }
        }
        return Routes.of(bush.destination(), network, node -> routes[node]);
    }

    private int[] usedLinks(Bush bush, int node) {
        int[] out = network.outLinks(node);
        double totalBps = 0;
        for (int link : out) {
            totalBps += bush.flowBps[link];
        }
        int[] used = new int[out.length];
        int count = 0;
        for (int link : out) {
            boolean onward = bush.rank[network.to(link)] < bush.rank[node];
            if (onward && bush.flowBps[link] > Math.max(0, LEAST_SHARE * totalBps)) {
                used[count++] = link;
            }
        }
        return Arrays.copyOf(used, count);
    }

    private void pass(Flow flow, NextHops hops, List<List<Flow>> arriving) {
        for (int i = 0; i < hops.size(); i++) {
            arriving.get(network.to(hops.link(i))).add(flow.withRate(flow.rateBps() * hops.share(i)));
        }
    }
}
