package org.pathwise.routing.multicast;

import java.util.Arrays;
import org.pathwise.routing.network.ShortestPaths;

/** Holds trees to a problem's delay bound. A receiver for which no path is fast enough is held to its fastest path. */
final class DelayBound {
    private final TreeProblem problem;
    private final ShortestPaths fastest;
    private final int[] receivers;
    private final boolean bounded;

    DelayBound(TreeProblem problem) {
        this.problem = problem;
        fastest = problem.pathsFromSource(problem.delaysMs);
        receivers = Arrays.stream(problem.receivers).filter(fastest::reaches).toArray();
        bounded = problem.delayBoundMs < TreeProblem.NO_BOUND;
    }

    /** Allows for the rounding of a sum taken in another order. */
    static boolean exceeds(double delayMs, double limitMs) {
        return delayMs > limitMs * (1 + 1e-9);
    }

    /** The receivers that can be reached at all. */
    int[] receivers() {
        return receivers.clone();
    }

    /** Whether a path that leaves {@code node} and needs {@code onwardMs} more could reach a receiver in time. */
    boolean allows(Draft draft, int node, double onwardMs, int receiver) {
        if (!bounded) {
            return true;
        }
        double soFarMs = draft.isFed(node) ? draft.delayMs(node) : fastest.distance(node);
        return !exceeds(soFarMs + onwardMs, limitMs(receiver));
    }

    boolean isKeptBy(Draft draft) {
        for (int i = 0; bounded && i < receivers.length; i++) {
            if (isLate(draft, receivers[i])) {
                return false;
            }
        }
        return true;
    }

    /**
     * Feeds a receiver along the end of its fastest path, from the last node that the tree reaches early enough. The
     * nodes in between were too late, so they, and all behind them, only get earlier.
     */
    void hasten(Draft draft, int receiver) {
        int[] links = fastest.path(receiver);
        int count = 0;
        double onwardMs = 0;
        for (int at = receiver; at != problem.source && !(draft.isFed(at) && allows(draft, at, onwardMs, receiver)); ) {
            onwardMs += problem.delaysMs[links[count]];
            at = problem.network.from(links[count++]);
        }
        int[] oldParents = new int[count];
        for (int i = count - 1; i >= 0; i--) {
            oldParents[i] = draft.parent(problem.network.to(links[i]));
            draft.attach(links[i]);
        }
        Arrays.stream(oldParents).filter(node -> node != Draft.NO_NODE).forEach(draft::prune);
    }

    boolean isLate(Draft draft, int receiver) {
        return exceeds(draft.delayMs(receiver), limitMs(receiver));
    }

    private double limitMs(int receiver) {
        return Math.max(problem.delayBoundMs, fastest.distance(receiver));
    }
}
