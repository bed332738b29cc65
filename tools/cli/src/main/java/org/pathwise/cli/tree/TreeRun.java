package org.pathwise.cli.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.MulticastTree;
import org.pathwise.routing.multicast.TreeMode;
import org.pathwise.routing.multicast.TreeProblem;
import org.pathwise.routing.multicast.TreeSearch;

/**
 * One finished search.
 *
 * @param progress the first iteration, each one that found a cheaper tree, and the last
 */
record TreeRun(TreeMode mode, MulticastTree tree, List<Point> progress) {
    /** The best cost after an iteration. */
    record Point(int iteration, double ms, double cost) {}

    /**
     * A search ends at the first of these limits, and makes at least one iteration.
     *
     * @param patience the most iterations in a row without a cheaper tree
     * @param goodCost a cost at which there is no need to go on
     */
    record Limits(double seconds, int iterations, int patience, double goodCost) {
        static final Limits DEFAULT = new Limits(2, Integer.MAX_VALUE, 300, 0);
    }

    static TreeRun search(TreeProblem problem, TreeMode mode, Settings settings, long seed, Limits limits) {
        long startNs = System.nanoTime();
        TreeSearch search = mode.search(problem, settings, new SplittableRandom(seed));
        List<Point> progress = new ArrayList<>();
        Point improved = null;
        for (int iteration = 1; ; iteration++) {
            search.iterate();
            Point now = new Point(
                    iteration,
                    (System.nanoTime() - startNs) / 1e6,
                    search.best().cost());
            if (improved == null || now.cost < improved.cost) {
                improved = now;
                progress.add(now);
            }
            if (search.finished()
                    || now.ms >= 1000 * limits.seconds
                    || iteration >= limits.iterations
                    || iteration - improved.iteration >= limits.patience
                    || now.cost <= limits.goodCost) {
                if (improved.iteration < iteration) {
                    progress.add(now);
                }
                return new TreeRun(mode, search.best(), List.copyOf(progress));
            }
        }
    }

    Point last() {
        return progress.get(progress.size() - 1);
    }

    /** When the best tree was found. */
    Point found() {
        return firstAtMost(tree.cost()).orElseThrow();
    }

    Optional<Point> firstAtMost(double cost) {
        return progress.stream().filter(point -> point.cost <= cost).findFirst();
    }
}
