package org.pathwise.routing.table;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;

/** Every switch's route toward one destination. */
public final class Routes {
    private final int destination;
    private final Route[] byNode;

    private Routes(int destination, Route[] byNode) {
        this.destination = destination;
        this.byNode = byNode;
    }

    public static Routes none(int destination) {
        return new Routes(destination, new Route[0]);
    }

    public static Routes of(int destination, Network network, IntFunction<Route> routeAtNode) {
        Route[] byNode = new Route[network.nodeCount()];
        Arrays.setAll(byNode, node -> node == destination ? Route.NONE : routeAtNode.apply(node));
        return new Routes(destination, byNode);
    }

    /** One next hop at each node, or {@link Network#NO_LINK}. */
    public static Routes tree(int destination, Network network, IntUnaryOperator linkAtNode) {
        return of(destination, network, node -> {
            int link = linkAtNode.applyAsInt(node);
            return link == Network.NO_LINK ? Route.NONE : Route.of(link);
        });
    }

    public int destination() {
        return destination;
    }

    public Route at(int node) {
        return node < byNode.length ? byNode[node] : Route.NONE;
    }

    /**
     * The nodes from which every packet arrives, each after all of its next hops, beginning with the destination. A node
     * is left out if a packet from it can meet a loop or a switch without a route.
     */
    public int[] downstreamFirst(Network network) {
        return downstreamFirst(network, new double[network.linkCount()]);
    }

    /**
     * These routes where they deliver every packet, and paths of the fewest hops elsewhere. The result is loop-free,
     * because no kept route leads to a replaced one.
     */
    public Routes repaired(Snapshot snapshot) {
        Network network = snapshot.network();
        double[] costs = snapshot.hopCosts();
        int[] intactNodes = downstreamFirst(network, costs);
        if (intactNodes.length == network.nodeCount()) {
            return this;
        }
        boolean[] intact = new boolean[network.nodeCount()];
        for (int node : intactNodes) {
            intact[node] = true;
        }
        ShortestPaths fewestHops = ShortestPaths.toward(destination, network, costs);
        Routes fallback = tree(destination, network, fewestHops::nextLink);
        return of(destination, network, node -> intact[node] ? at(node) : fallback.at(node));
    }

    private int[] downstreamFirst(Network network, double[] costs) {
        int[] resolvedLinks = new int[network.nodeCount()];
        int[] order = new int[network.nodeCount()];
        int count = 0;
        order[count++] = destination;
        for (int next = 0; next < count; next++) {
            for (int link : network.inLinks(order[next])) {
                int node = network.from(link);
                int[] used = at(node).links();
                if (costs[link] < Double.POSITIVE_INFINITY
                        && Arrays.binarySearch(used, link) >= 0
                        && ++resolvedLinks[node] == used.length) {
                    order[count++] = node;
                }
            }
        }
        return Arrays.copyOf(order, count);
    }
}
