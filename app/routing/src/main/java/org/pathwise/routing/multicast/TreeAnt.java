package org.pathwise.routing.multicast;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pathwise.routing.ants.AntRules;
import org.pathwise.routing.ants.Colony;
import org.pathwise.routing.network.Network;

/**
 * Builds a tree by the colony's rules: from each receiver in random order, it walks against the links until it meets
 * what it has built. A link is the more visible, the smaller the detour that it makes on the way to the tree.
 */
final class TreeAnt {
    /** The detour, in typical link costs, at which a link's nearness has fallen to a half. */
    private static final double HALF_NEAR_DETOUR = 0.12;

    /** The neurons are asked anew after this share of the waiting receivers, and so O(log receivers) times a tree. */
    private static final int WAITING_PER_BATCH = 3;

    private final TreeProblem problem;
    private final Network network;
    private final DelayBound bound;
    private final AntRules rules;
    private final SplittableRandom random;
    private final double[] seenCosts;
    private final double halfNearDetour;
    private final Horizon horizon;
    private final int[] receivers;
    private final int[] path;
    private final Marks visited;

    TreeAnt(TreeProblem problem, DelayBound bound, AntRules rules, SplittableRandom random) {
        this.problem = problem;
        this.bound = bound;
        this.rules = rules;
        this.random = random;
        network = problem.network;
        seenCosts = problem.costs.clone();
        halfNearDetour = problem.typicalCost() * HALF_NEAR_DETOUR;
        horizon = new Horizon(network, seenCosts);
        receivers = bound.receivers();
        path = new int[network.nodeCount()];
        visited = new Marks(network.nodeCount());
    }

    void build(Draft draft, Colony colony, @Nullable NeuralGuide guide) {
        draft.clear();
        horizon.survey(draft);
        Shuffle.inPlace(receivers, random);
        int batchEnd = 0;
        for (int i = 0; i < receivers.length; i++) {
            if (draft.isFed(receivers[i])) {
                continue;
            }
            if (guide != null && i >= batchEnd) {
                batchEnd = i + 1 + (receivers.length - i - 1) / WAITING_PER_BATCH;
                int[] waiting = Arrays.stream(receivers, batchEnd, receivers.length)
                        .filter(receiver -> !draft.isFed(receiver))
                        .toArray();
                guide.favourWaysPast(waiting, seenCosts);
                horizon.survey(draft);
            }
            if (!walk(receivers[i], draft, colony)) {
                bound.hasten(draft, receivers[i]);
                horizon.survey(draft);
            }
        }
    }

    /** Steps back out of dead ends. It fails only when the delay bound closes every way. */
    private boolean walk(int receiver, Draft draft, Colony colony) {
        horizon.spread();
        visited.clear();
        int length = 0;
        double walkedMs = 0;
        for (int at = receiver; !draft.isFed(at); ) {
            visited.add(at);
            for (int link : network.inLinks(at)) {
                int from = network.from(link);
                double detour = seenCosts[link] + horizon.distance(from) - horizon.distance(at);
                if (detour < Double.POSITIVE_INFINITY
                        && !visited.has(from)
                        && bound.allows(draft, from, walkedMs + problem.delaysMs[link], receiver)) {
                    double nearness = halfNearDetour / (halfNearDetour + Math.max(0, detour));
                    colony.offer(link, nearness * nearness, rules);
                }
            }
            int link = colony.step(rules);
            if (link != NO_LINK) {
                path[length++] = link;
                walkedMs += problem.delaysMs[link];
                at = network.from(link);
            } else if (length > 0) {
                walkedMs -= problem.delaysMs[path[--length]];
                at = network.to(path[length]);
            } else {
                return false;
            }
        }
        while (length > 0) {
            draft.attach(path[--length]);
            horizon.include(network.to(path[length]));
        }
        return true;
    }
}
