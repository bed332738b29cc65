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
 * @param bottlenecks directed links that are the busiest in every optimal routing; empty unless exact
 */
public record Optimum(double maxUtilization, double lowerBound, boolean exact, List<Integer> bottlenecks) {
    private static final int MAX_BOTTLENECK_SEARCHES = 4;
    private static final double NEGLIGIBLE_PRICE = 1e-3;

    public Optimum {
        bottlenecks = List.copyOf(bottlenecks);
    }

    /** The largest multiple of these demands that a routing is known to carry; infinite if none crosses a link. */
    public static double ceiling(Topology topology, Demands demands) {
        return 1 / new Decomposition(new FlowProblem(topology, demands)).upper();
    }

    /** Solves the LP, and names the bottlenecks. */
    public static Optimum of(Topology topology, Demands demands) {
        FlowProblem problem = new FlowProblem(topology, demands);
        Decomposition first = new Decomposition(problem);
        // Prices point at one bottleneck even where there are several, such as a cut's two directions. If the optimum
        // stays the same once that one is widened, the new prices point at another.
        SortedSet<Integer> bottlenecks = new TreeSet<>();
        Decomposition latest = first;
        for (int search = 1;
                latest.solved() && latest.upper() >= first.lower() * (1 - Decomposition.TOLERANCE);
                search++) {
            double[] prices = latest.prices();
            double threshold = NEGLIGIBLE_PRICE * Vectors.max(prices);
            IntStream.range(0, prices.length)
                    .filter(link -> prices[link] > threshold)
                    .forEach(bottlenecks::add);
            if (search == MAX_BOTTLENECK_SEARCHES || bottlenecks.isEmpty()) {
                break;
            }
            latest = new Decomposition(problem.widened(bottlenecks), first.lower() * (1 - Decomposition.TOLERANCE));
        }
        return new Optimum(first.upper(), first.lower(), first.solved(), List.copyOf(bottlenecks));
    }
}
