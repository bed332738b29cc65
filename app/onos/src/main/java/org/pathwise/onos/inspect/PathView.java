package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.pathwise.onos.telemetry.LinkReading;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Routes;

/** Where the traffic of one host toward one switch goes. Splits multiply, so only the busiest paths are listed. */
final class PathView {
    static final int MAX_PATHS = 16;

    private final Network network;
    private final Routes routes;
    private final int sourceHost;
    private final int[] downstreamFirst;

    /** For each node, the share of its traffic that takes its busiest path; 0 if there is no path. */
    private final double[] bestShare;

    PathView(Network network, Routes routes, int sourceHost) {
        this.network = network;
        this.routes = routes;
        this.sourceHost = sourceHost;
        downstreamFirst = routes.downstreamFirst(network);
        bestShare = new double[network.nodeCount()];
        bestShare[routes.destination()] = 1;
        for (int node : downstreamFirst) {
            NextHops hops = hops(node);
            for (int index = 0; index < hops.size(); index++) {
                double share = hops.share(index) * bestShare[network.to(hops.link(index))];
                bestShare[node] = Math.max(bestShare[node], share);
            }
        }
    }

    ObjectNode from(int source, List<LinkReading> readings) {
        ObjectNode answer = Json.object().put("reachable", bestShare[source] > 0);
        listLinks(source, answer.putArray("links"));
        ArrayNode paths = answer.putArray("paths");
        // Ranked by the share of their best completion, and the longest first among equals, so no search is wasted.
        Queue<Walk> walks = new PriorityQueue<>(
                Comparator.<Walk>comparingDouble(walk -> (float) (-walk.share * bestShare[walk.node]))
                        .thenComparingInt(walk -> -walk.links.length));
        walks.add(new Walk(source, new int[0], 1));
        while (bestShare[source] > 0 && !walks.isEmpty() && paths.size() < MAX_PATHS) {
            Walk walk = walks.remove();
            if (walk.node == routes.destination()) {
                describe(source, walk, readings, paths.addObject());
            }
            NextHops hops = hops(walk.node);
            for (int index = 0; index < hops.size(); index++) {
                int[] links = Arrays.copyOf(walk.links, walk.links.length + 1);
                links[walk.links.length] = hops.link(index);
                walks.add(new Walk(network.to(hops.link(index)), links, walk.share * hops.share(index)));
            }
        }
        return answer;
    }

    private void listLinks(int source, ArrayNode links) {
        double[] passing = new double[network.nodeCount()];
        passing[source] = 1;
        for (int rank = downstreamFirst.length - 1; rank >= 0; rank--) {
            int node = downstreamFirst[rank];
            NextHops hops = hops(node);
            for (int index = 0; index < hops.size() && passing[node] > 0; index++) {
                double share = passing[node] * hops.share(index);
                passing[network.to(hops.link(index))] += share;
                links.addObject().put("link", hops.link(index)).set("share", Json.number(share));
            }
        }
    }

    private void describe(int source, Walk walk, List<LinkReading> readings, ObjectNode path) {
        path.set("share", Json.number(walk.share));
        ArrayNode switches = path.putArray("switches").add(source);
        ArrayNode links = path.putArray("links");
        double delayMs = 0;
        for (int link : walk.links) {
            switches.add(network.to(link));
            links.add(link);
            LinkState state = readings.get(link).state();
            delayMs += state.up() ? state.propagationMs() + state.queueMs() : Double.NaN;
        }
        path.set("delayMs", Json.number(delayMs));
    }

    private NextHops hops(int node) {
        return routes.at(node).forSource(sourceHost);
    }

    private static final class Walk {
        private final int node;
        private final int[] links;
        private final double share;

        Walk(int node, int[] links, double share) {
            this.node = node;
            this.links = links;
            this.share = share;
        }
    }
}
