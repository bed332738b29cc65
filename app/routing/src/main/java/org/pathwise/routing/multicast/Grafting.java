package org.pathwise.routing.multicast;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.ArrayDeque;
import java.util.Deque;
import org.pathwise.routing.network.Network;

/** Carries a tree over to a changed problem, moving as little of it as can be. */
final class Grafting {
    private Grafting() {}

    /**
     * Keeps the branches that still work and serve a receiver, and joins each other receiver by its cheapest way, or by
     * its fastest if that would be late. Both problems have the same source.
     */
    static MulticastTree adapt(MulticastTree old, TreeProblem problem) {
        Network network = problem.network;
        DelayBound bound = new DelayBound(problem);
        Draft draft = new Draft(problem, bound.receivers());
        Deque<Integer> reached = new ArrayDeque<>();
        reached.add(problem.source);
        while (!reached.isEmpty()) {
            for (int link : network.outLinks(reached.remove())) {
                if (old.feed(network.to(link)) == link && problem.usable(link)) {
                    draft.attach(link);
                    reached.add(network.to(link));
                }
            }
        }
        for (int node = 0; node < network.nodeCount(); node++) {
            draft.prune(node);
        }
        Horizon horizon = new Horizon(network, problem.costs);
        horizon.survey(draft);
        for (int receiver : bound.receivers()) {
            if (draft.isFed(receiver)) {
                continue;
            }
            horizon.spread();
            for (int at = receiver; at != problem.source && draft.feed(at) == NO_LINK; at = draft.parent(at)) {
                draft.attach(horizon.feed(at));
                horizon.include(at);
            }
            if (bound.isLate(draft, receiver)) {
                bound.hasten(draft, receiver);
                horizon.survey(draft);
            }
        }
        return draft.toTree();
    }
}
