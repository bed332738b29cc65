package org.pathwise.routing.multicast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** What holds for every tree, and the slow way to the best one. */
final class Trees {
    private Trees() {}

    /** A walk from the source meets every link and every reachable receiver once, and ends only at receivers. */
    static void assertValid(MulticastTree tree) {
        TreeProblem problem = tree.problem();
        int[] visits = new int[problem.network.nodeCount()];
        double cost = walk(tree, problem.source, visits);
        assertThat(cost).isFinite().isCloseTo(tree.cost(), within(1e-9));
        assertThat(Arrays.stream(visits).sum()).isEqualTo(tree.links().length + 1);
        ShortestPaths paths = problem.pathsFromSource(problem.costs);
        for (int receiver : problem.receivers) {
            assertThat(visits[receiver]).isEqualTo(paths.reaches(receiver) ? 1 : 0);
        }
    }

    /** Tries every way to give each node one feed or none. Infinite if no tree keeps the bound. */
    static double cheapestByBruteForce(TreeProblem problem) {
        return cheapest(problem, new int[problem.network.nodeCount()], 0, 0);
    }

    private static double walk(MulticastTree tree, int node, int[] visits) {
        TreeProblem problem = tree.problem();
        assertThat(++visits[node]).isEqualTo(1);
        if (tree.linksOutOf(node).length == 0 && node != problem.source) {
            assertThat(problem.receivers).contains(node);
        }
        return Arrays.stream(tree.linksOutOf(node))
                .mapToDouble(link -> problem.cost(link) + walk(tree, problem.network.to(link), visits))
                .sum();
    }

    private static double cheapest(TreeProblem problem, int[] feed, int node, double cost) {
        if (node == feed.length) {
            boolean serves = Arrays.stream(problem.receivers).allMatch(receiver -> isInTime(problem, feed, receiver));
            return serves ? cost : Double.POSITIVE_INFINITY;
        }
        feed[node] = Network.NO_LINK;
        double best = cheapest(problem, feed, node + 1, cost);
        for (int link : node == problem.source ? new int[0] : problem.network.inLinks(node)) {
            feed[node] = link;
            best = Math.min(best, cheapest(problem, feed, node + 1, cost + problem.cost(link)));
        }
        return best;
    }

    private static boolean isInTime(TreeProblem problem, int[] feed, int receiver) {
        double delayMs = 0;
        int at = receiver;
        for (int hops = 0; hops < feed.length && feed[at] != Network.NO_LINK; hops++) {
            delayMs += problem.delaysMs[feed[at]];
            at = problem.network.from(feed[at]);
        }
        return at == problem.source && delayMs <= problem.delayBoundMs;
    }
}
