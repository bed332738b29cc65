package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.TreeMap;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;

/** The routes, and the reasons for them, as JSON. */
final class RouteViews {
    /** All routes of 200 switches; more would tie up the controller for seconds. */
    static final int MAX_ROUTES = 40_000;

    private final Directory directory;
    private final Network network;

    RouteViews(Directory directory) {
        this.directory = directory;
        network = directory.fabric().network();
    }

    ObjectNode routes(ForwardingTable table, int[] nodes, int[] destinations) {
        if ((long) nodes.length * destinations.length > MAX_ROUTES) {
            throw new IllegalArgumentException(
                    "there are more than " + MAX_ROUTES + " routes: name a destination or a switch");
        }
        ObjectNode answer = Json.object();
        ArrayNode routes = answer.putArray("routes");
        for (int destination : destinations) {
            for (int node : nodes) {
                Route route = table.route(node, destination);
                if (!route.isNone()) {
                    ObjectNode entry = routes.addObject().put("switch", node).put("destination", destination);
                    describe(route.defaults(), entry);
                    ArrayNode sources = entry.putArray("sources");
                    new TreeMap<>(route.bySource())
                            .forEach((host, hops) ->
                                    describe(hops, sources.addObject().put("host", directory.hostName(host))));
                }
            }
        }
        return answer;
    }

    /** Every neighbour of each node, with its cost, its value and its share. Call it between two steps. */
    ObjectNode values(ControlLoop loop, int[] nodes, int destination) {
        boolean planned = destination < loop.network().nodeCount();
        ObjectNode answer = Json.object()
                .put("destination", destination)
                .put("valueName", loop.planner().valueName())
                .put("converged", planned && loop.planner().converged(destination));
        ArrayNode switches = answer.putArray("switches");
        double[] costsMs = loop.linkCostsMs();
        for (int node : nodes) {
            if (node == destination || !planned) {
                continue;
            }
            ArrayNode candidates = switches.addObject().put("switch", node).putArray("candidates");
            Route route = loop.table().route(node, destination);
            for (int link : network.outLinks(node)) {
                boolean up = link < costsMs.length && Double.isFinite(costsMs[link]);
                ObjectNode candidate = hop(candidates, link).put("up", up);
                candidate.set("costMs", Json.number(up ? costsMs[link] : Double.NaN));
                candidate.set("value", Json.number(up ? loop.planner().value(destination, link) : Double.NaN));
                candidate.set("share", Json.number(share(route.defaults(), link)));
                candidate.put(
                        "sources",
                        route.bySource().values().stream()
                                .filter(hops -> share(hops, link) > 0)
                                .count());
            }
        }
        return answer;
    }

    private static double share(NextHops hops, int link) {
        for (int index = 0; index < hops.size(); index++) {
            if (hops.link(index) == link) {
                return hops.share(index);
            }
        }
        return 0;
    }

    private void describe(NextHops hops, ObjectNode owner) {
        ArrayNode list = owner.putArray("nextHops");
        for (int index = 0; index < hops.size(); index++) {
            hop(list, hops.link(index)).put("weight", hops.weight(index)).set("share", Json.number(hops.share(index)));
        }
    }

    private ObjectNode hop(ArrayNode list, int link) {
        return list.addObject()
                .put("link", link)
                .put("neighbor", network.to(link))
                .put("port", directory.fabric().source(link).port().toLong());
    }
}
