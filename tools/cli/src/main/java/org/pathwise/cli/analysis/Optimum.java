package org.pathwise.cli.analysis;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Topology;

/**
 * The best that any routing can do, if traffic may be split at will.
 *
 * @param maxUtilization of the busiest link in the best routing found
 * @param lowerBound what no routing can get below
 * @param exact whether the two agree to a millionth
 * @param bottlenecks directed links that are the busiest in every optimal routing; unless exact, those that hold it back most
 */
public record Optimum(double maxUtilization, double lowerBound, boolean exact, List<Integer> bottlenecks) {
    private static final int MAX_BOTTLENECK_SEARCHES = 4;
    private static final double NEGLIGIBLE_PRICE = 1e-3;
    private static final double SMALL_PRICE = 0.1;

    public Optimum {
        bottlenecks = List.copyOf(bottlenecks);
    }

    /** The largest multiple of these demands that a routing is known to carry; infinite if none crosses a link. */
    public static double ceiling(Topology topology, Demands demands) {
        return 1 / new Decomposition(new FlowProblem(topology, demands)).upper();
    }

    /** Names the bottlenecks of a solution, and scales it to a multiple of its demands. */
    static Optimum of(Decomposition first, double factor) {
        // Prices point at one bottleneck even where there are several, such as a cut's two directions. If the optimum
        // stays the same once that one is widened, the new prices point at another.
        SortedSet<Integer> bottlenecks = new TreeSet<>(dearLinks(first));
        double sameOptimum = first.lower() * (1 - Decomposition.TOLERANCE);
        for (int search = 1; first.solved() && search < MAX_BOTTLENECK_SEARCHES; search++) {
            Decomposition widened = new Decomposition(first.problem().widened(bottlenecks), sameOptimum);
            if (!widened.solved() || widened.upper() < sameOptimum) {
                break;
            }
            bottlenecks.addAll(dearLinks(widened));
        }
        return new Optimum(factor * first.upper(), factor * first.lower(), first.solved(), List.copyOf(bottlenecks));
    }

    private static List<Integer> dearLinks(Decomposition solution) {
        double[] prices = solution.prices();
        double threshold = (solution.solved() ? NEGLIGIBLE_PRICE : SMALL_PRICE) * Vectors.max(prices);
        return IntStream.range(0, prices.length)
                .filter(link -> prices[link] > threshold)
                .boxed()
                .toList();
    }
}
