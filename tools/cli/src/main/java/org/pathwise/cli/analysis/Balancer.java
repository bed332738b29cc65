package org.pathwise.cli.analysis;

import java.util.Arrays;

/**
 * Evens out the links' loads by block Frank-Wolfe steps on a smooth maximum. It comes close to the optimum cheaply,
 * however many links are bottlenecks, but never reaches it.
 */
final class Balancer {
    private static final int NEWTON_STEPS = 3;

    private final FlowProblem problem;
    private final double[][] groups;
    private final double[] total;

    /** Starts from ECMP on inverse capacities, which is already optimal on a fat-tree. */
    Balancer(FlowProblem problem) {
        this.problem = problem;
        total = new double[problem.network().linkCount()];
        groups = new double[problem.groupCount()][total.length];
        double[] even = new double[total.length];
        Arrays.fill(even, 1);
        for (int group = 0; group < groups.length; group++) {
            move(group, problem.routeCheapest(group, even), 1);
        }
    }

    /** Prices that add up to 1 and fall off below the busiest link: by a factor of e for each 1/sharpness of it. */
    static double[] softPrices(double[] utilization, double sharpness) {
        double peak = Vectors.max(utilization);
        double[] prices = new double[utilization.length];
        // The floor keeps far-from-busy links from being free, which would invite any detour over them.
        Arrays.setAll(prices, link -> Math.exp(sharpness * (utilization[link] / peak - 1)) + 1e-9);
        return Vectors.normalized(prices);
    }

    /** Moves part of each group in turn to its cheapest paths. */
    void improve(double sharpness) {
        for (int group = 0; group < groups.length; group++) {
            double[] cheapest = problem.routeCheapest(group, softPrices(total, sharpness));
            move(group, cheapest, bestShare(groups[group], cheapest, sharpness));
        }
    }

    double[] utilization() {
        return total.clone();
    }

    double[] utilization(int group) {
        return groups[group].clone();
    }

    private double bestShare(double[] from, double[] to, double sharpness) {
        double scale = sharpness / Vectors.max(total);
        double steepest = 0;
        for (int link = 0; link < total.length; link++) {
            steepest = Math.max(steepest, scale * (to[link] - from[link]));
        }
        double share = 0;
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double slope = 0;
            double curvature = Double.MIN_NORMAL;
            for (int link = 0; link < total.length; link++) {
                double change = scale * (to[link] - from[link]);
                double weight = Math.exp(scale * total[link] + share * change - sharpness);
                slope += weight * change;
                curvature += weight * change * change;
            }
            // An exponential outgrows its parabola, so no step may multiply a link's weight by much.
            share = Math.max(0, Math.min(1, share + Math.min(-slope / curvature, 3 / steepest)));
        }
        return share;
    }

    private void move(int group, double[] target, double share) {
        for (int link = 0; link < total.length; link++) {
            double change = share * (target[link] - groups[group][link]);
            groups[group][link] += change;
            total[link] += change;
        }
    }
}
