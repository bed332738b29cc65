package org.pathwise.routing.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Routes;

/**
 * Keeps learners from flapping.
 *
 * <p>A controller moves whole aggregates, so following every choice at once swings all traffic from one bottleneck to the
 * other. Here a learner's next hop is installed only if it saves more than queues vary by chance. A path with room to
 * spare needs half as much, or only to be shorter. Few destinations move at a time, those with the most to gain first.
 */
public final class Damping {
    public static final Parameter<Double> THRESHOLD = Parameter.number(
            "threshold", 0.65, 0, 1, "The share of a path's cost, distance aside, that a learner's next hop must save");
    public static final Parameter<Double> THRESHOLD_MS = Parameter.number(
            "thresholdMs", 2, 0, 10_000, "The least saving in ms for which a learner changes a next hop");
    public static final Parameter<Double> MOVE_RATE = Parameter.number(
            "moveRate", 0.4, 0.001, 1000, "The share of the destinations that a learner may reroute each second");

    /** Below this utilisation a packet waits, on average, for less than one other. */
    private static final double ROOMY_UTILISATION = 0.6;

    private static final double UTILISATION_SECONDS = 1;

    private final Network network;
    private final List<Move> offered = new ArrayList<>();
    private final double[] latestMs;
    private final double[] fixedMs;
    private final double[] varyingMs;
    private final double[] utilisation;
    private double[] smoothedMs;
    private double threshold;
    private double thresholdMs;
    private double allowedMoves;

    Damping(Network network) {
        this.network = network;
        latestMs = new double[network.linkCount()];
        fixedMs = new double[network.linkCount()];
        varyingMs = new double[network.linkCount()];
        utilisation = new double[network.linkCount()];
        smoothedMs = new double[network.linkCount()];
    }

    /** Begins a step. */
    void observe(Observation observation) {
        Settings settings = observation.settings();
        threshold = settings.get(THRESHOLD);
        thresholdMs = settings.get(THRESHOLD_MS);
        smoothedMs = observation.linkCostsMs();
        double elapsedSeconds = observation.elapsedSeconds();
        double memory = elapsedSeconds == 0 ? 0 : Math.exp(-elapsedSeconds / UTILISATION_SECONDS);
        for (int link = 0; link < latestMs.length; link++) {
            LinkState state = observation.snapshot().link(link);
            latestMs[link] = LinkCostModel.costMs(state, settings);
            fixedMs[link] = LinkCostModel.fixedCostMs(state, settings);
            varyingMs[link] = smoothedMs[link] - settings.get(LinkCostModel.DISTANCE_WEIGHT) * state.propagationMs();
            double now = state.up() ? state.rateBps() / state.capacityBps() : 0;
            utilisation[link] = now + memory * (utilisation[link] - now);
        }
        // Unused moves are not saved up: spending them together would be the swing that damping is there to stop.
        allowedMoves = Math.min(allowedMoves, 1) + settings.get(MOVE_RATE) * network.nodeCount() * elapsedSeconds;
    }

    /**
     * Considers a learner's next hops toward one destination.
     *
     * @param nodes those from which its choices deliver, each after its next hop, beginning with the destination
     */
    void offer(Routes installed, Routes choices, int[] nodes) {
        int[] links = new int[network.nodeCount()];
        Arrays.setAll(links, node -> firstLink(installed, node));
        double gainMs = 0;
        for (int node : nodes) {
            int choice = firstLink(choices, node);
            if (choice != links[node] && links[node] != Network.NO_LINK && isWorthTaking(choice, links)) {
                gainMs += savingMs(choice, links, smoothedMs);
                links[node] = choice;
            }
        }
        if (gainMs > 0) {
            offered.add(new Move(Routes.tree(installed.destination(), network, node -> links[node]), gainMs));
        }
    }

    /** Ends a step with the best of the moves offered, as many as the rate allows. */
    List<Routes> release() {
        List<Routes> released = offered.stream()
                .sorted(Comparator.comparingDouble(move -> -move.gainMs))
                .limit((long) allowedMoves)
                .map(move -> move.routes)
                .collect(Collectors.toList());
        allowedMoves -= released.size();
        offered.clear();
        return released;
    }

    /**
     * The new path is strictly cheaper, so it cannot lead back and close a loop. The latest costs must agree with the
     * smoothed ones, which go on showing a queue for a while after earlier moves have emptied it.
     */
    private boolean isWorthTaking(int choice, int[] links) {
        double savingMs = Math.min(savingMs(choice, links, smoothedMs), savingMs(choice, links, latestMs));
        if (savingMs <= thresholdMs) {
            return false;
        }
        double chanceMs = threshold * pathMs(links[network.from(choice)], links, varyingMs);
        return hasRoom(choice, links)
                ? savingMs > chanceMs / 2 || savingMs(choice, links, fixedMs) > thresholdMs
                : savingMs > chanceMs;
    }

    private double savingMs(int choice, int[] links, double[] costsMs) {
        return pathMs(links[network.from(choice)], links, costsMs) - pathMs(choice, links, costsMs);
    }

    private double pathMs(int first, int[] links, double[] costsMs) {
        double sumMs = 0;
        for (int link = first; link != Network.NO_LINK; link = links[network.to(link)]) {
            sumMs += costsMs[link];
        }
        return sumMs;
    }

    private boolean hasRoom(int first, int[] links) {
        int link = first;
        while (link != Network.NO_LINK && utilisation[link] < ROOMY_UTILISATION) {
            link = links[network.to(link)];
        }
        return link == Network.NO_LINK;
    }

    private static int firstLink(Routes routes, int node) {
        return routes.at(node).isNone() ? Network.NO_LINK : routes.at(node).links()[0];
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
