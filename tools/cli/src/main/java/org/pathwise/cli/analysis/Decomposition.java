package org.pathwise.cli.analysis;

import java.util.Arrays;

/**
 * Solves the multicommodity LP, least maximum utilisation, by Dantzig-Wolfe decomposition: the LP solver mixes known
 * routings and prices the links, and cheapest paths under those prices are the next routings.
 *
 * <p>Every mix is a real routing, so it bounds the optimum from above. Any prices that add up to 1 bound it from below,
 * by what the traffic pays on its cheapest paths. The search ends when the two meet, or after a fixed amount of work.
 */
final class Decomposition {
    /** The relative gap between the bounds that counts as none. */
    static final double TOLERANCE = 1e-6;

    private static final int FIRST_BALANCING_ROUNDS = 6;
    private static final int MAX_ROUNDS = 200;
    private static final long MAX_SOLVER_WORK = 2_000_000_000L;
    private static final long MAX_LINK_VISITS = 200_000_000L;
    private static final int MAX_BALANCING_ROUNDS = 600;

    private final FlowProblem problem;
    private final double linkVisitsPerRound;
    private final double lowEnough;
    private double upper = Double.POSITIVE_INFINITY;
    private double lower;
    private double[] bestPrices;

    Decomposition(FlowProblem problem) {
        this(problem, 0);
    }

    /** Gives up as soon as a routing gets below a utilisation that is low enough. */
    Decomposition(FlowProblem problem, double lowEnough) {
        this.problem = problem;
        this.lowEnough = lowEnough;
        linkVisitsPerRound =
                (double) problem.destinations().length * problem.network().linkCount();
        bestPrices = new double[problem.network().linkCount()];
        if (problem.groupCount() == 0) {
            upper = 0;
            return;
        }
        Balancer balancer = new Balancer(problem);
        upper = Vectors.max(balancer.utilization());
        tryPrices(Vectors.normalized(problem.tightestSwitchPrices()));
        if (undecided()) {
            generateRoutings(balancer);
        }
        if (undecided()) {
            balance(balancer);
        }
    }

    FlowProblem problem() {
        return problem;
    }

    /** The maximum utilisation of the best routing found. */
    double upper() {
        return upper;
    }

    /** What no routing can get below. */
    double lower() {
        return Math.min(lower, upper);
    }

    /** The prices that prove {@link #lower}. */
    double[] prices() {
        return bestPrices.clone();
    }

    boolean solved() {
        return upper - lower <= TOLERANCE * upper;
    }

    private boolean undecided() {
        return !solved() && upper >= lowEnough;
    }

    private void generateRoutings(Balancer balancer) {
        for (int round = 0; round < FIRST_BALANCING_ROUNDS; round++) {
            balancer.improve(6 + 4 * round);
        }
        double[] start = balancer.utilization();
        RoutingMix mix = new RoutingMix(problem.groupCount(), start.length, Vectors.max(start));
        for (int group = 0; group < problem.groupCount(); group++) {
            mix.add(group, balancer.utilization(group));
        }
        mix.solve();
        for (int round = 0; round < rounds(MAX_ROUNDS) && mix.work() < MAX_SOLVER_WORK && undecided(); round++) {
            if (!mix.solve()) {
                return;
            }
            double[] utilization = mix.utilization();
            upper = Math.min(upper, Vectors.max(utilization));
            // Dual values jump about and leave most links free. Leaning on the best prices so far steadies them, and
            // a little of the soft prices keeps new routings from swamping the free links.
            double[] steadied = Vectors.between(mix.prices(), bestPrices, round % 3 == 0 ? 0 : 0.5);
            double softShare = 0.1 * Math.min(0.1, 1 - lower / upper);
            double[][] routings =
                    tryPrices(Vectors.between(steadied, Balancer.softPrices(utilization, 10), Math.max(0, softShare)));
            for (int group = 0; group < routings.length; group++) {
                mix.add(group, routings[group]);
            }
        }
    }

    /** Where hundreds of links are bottlenecks at once the LP grows slow, and balancing narrows the gap sooner. */
    private void balance(Balancer balancer) {
        double[] meanPrices = Balancer.softPrices(balancer.utilization(), 30);
        for (int round = 1; round <= rounds(MAX_BALANCING_ROUNDS) && undecided(); round++) {
            double sharpness = 30 + 0.5 * round;
            balancer.improve(sharpness);
            upper = Math.min(upper, Vectors.max(balancer.utilization()));
            meanPrices = Vectors.between(meanPrices, Balancer.softPrices(balancer.utilization(), sharpness), 0.05);
            if (round % 10 == 0) {
                tryPrices(meanPrices);
            }
        }
    }

    private int rounds(int atMost) {
        return (int) Math.max(20, Math.min(atMost, MAX_LINK_VISITS / linkVisitsPerRound));
    }

    /** Raises the lower bound if these prices can, and returns each group's cheapest routing under them. */
    private double[][] tryPrices(double[] prices) {
        double[][] routings = new double[problem.groupCount()][];
        Arrays.parallelSetAll(routings, group -> problem.routeCheapest(group, prices));
        double paid = Arrays.stream(routings)
                        .mapToDouble(routing -> Vectors.dot(routing, prices))
                        .sum()
                / Arrays.stream(prices).sum();
        if (paid > lower) {
            lower = paid;
            bestPrices = prices;
        }
        return routings;
    }
}
