package org.pathwise.routing.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Routes;

/**
 * Keeps learners from flapping.
 *
 * <p>A controller moves whole aggregates, so following every choice at once swings all traffic from one bottleneck to the
 * other. Here a next hop changes only if it beats the installed one by a threshold, and only a few destinations move at
 * a time, those with the most to gain first. The third part of the damping, smoothing, is in the link costs.
 */
public final class Damping {
    public static final Parameter<Double> THRESHOLD = Parameter.number(
            "threshold", 0.1, 0, 1, "The share of a path's cost that a new next hop must save, for learners");
    public static final Parameter<Double> THRESHOLD_MS = Parameter.number(
            "thresholdMs", 2, 0, 10_000, "The least saving in ms for which a learner changes a next hop");
    public static final Parameter<Double> MOVE_RATE = Parameter.number(
            "moveRate", 0.2, 0.001, 1000, "The share of the destinations that a learner may reroute each second");

    private final Network network;
    private final List<Move> offered = new ArrayList<>();
    private double allowedMoves;

    Damping(Network network) {
        this.network = network;
    }

    /** Considers a learner's next hops toward one destination; {@link Network#NO_LINK} where it has none. */
    void offer(int destination, int[] choices, Observation observation) {
        double[] costsMs = observation.linkCostsMs();
        double threshold = observation.settings().get(THRESHOLD);
        double thresholdMs = observation.settings().get(THRESHOLD_MS);
        Routes routes = observation.table().toward(destination);
        double gainMs = 0;
        // Each switch is to a strictly cheaper path under the same costs, which can never close a loop.
        for (boolean improved = true; improved; ) {
            improved = false;
            double[] pathMs = pathCostsMs(routes, costsMs);
            int[] links = new int[network.nodeCount()];
            for (int node = 0; node < links.length; node++) {
                links[node] = routes.at(node).isNone()
                        ? Network.NO_LINK
                        : routes.at(node).links()[0];
                int choice = choices[node];
                if (choice != Network.NO_LINK && choice != links[node]) {
                    double savingMs = pathMs[node] - costsMs[choice] - pathMs[network.to(choice)];
                    if (savingMs > Math.max(thresholdMs, threshold * pathMs[node])) {
                        links[node] = choice;
                        gainMs += savingMs;
                        improved = true;
                    }
                }
            }
            if (improved) {
                routes = Routes.tree(destination, network, node -> links[node]);
            }
        }
        if (gainMs > 0) {
            offered.add(new Move(routes, gainMs));
        }
    }

    /** The best of the moves offered since the last call, as many as the rate allows. */
    List<Routes> release(Observation observation) {
        double earned = observation.settings().get(MOVE_RATE) * network.nodeCount() * observation.elapsedSeconds();
        // Unused moves are not saved up: spending them together would be the swing that damping is there to stop.
        allowedMoves = Math.min(allowedMoves, 1) + earned;
        List<Routes> released = offered.stream()
                .sorted(Comparator.comparingDouble(move -> -move.gainMs))
                .limit((long) allowedMoves)
                .map(move -> move.routes)
                .collect(Collectors.toList());
        allowedMoves -= released.size();
        offered.clear();
        return released;
    }

    private double[] pathCostsMs(Routes routes, double[] costsMs) {
        double[] pathMs = new double[network.nodeCount()];
        for (int node : routes.downstreamFirst(network)) {
            for (int link : routes.at(node).links()) {
                pathMs[node] = costsMs[link] + pathMs[network.to(link)];
            }
        }
        return pathMs;
    }

    private static final class Move {
        private final Routes routes;
        private final double gainMs;

        Move(Routes routes, double gainMs) {
            this.routes = routes;
            this.gainMs = gainMs;
        }
    }
}
