package org.pathwise.cli.analysis;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The master problem of the decomposition: it mixes the known routings of each group of destinations so that the
 * busiest link carries least. A link gets a constraint only once a mix has overloaded it.
 */
final class RoutingMix {
    private static final int IDLE_SOLVES_BEFORE_REMOVAL = 8;
    private static final int NEW_CONSTRAINTS_PER_SOLVE = 32;
    private static final double OVERLOAD_TOLERANCE = 1e-8;
    private static final double NEGLIGIBLE = 1e-10;
    private static final double SLACK = 0.99;

    private final int groupCount;
    private final double unit;
    private final List<Routing> routings = new ArrayList<>();
    private final boolean[] constrained;
    private final int[] slackSolves;
    private final double[] prices;
    private final double[] utilization;
    private long work;

    /** @param unit a utilisation near the optimum, which keeps the solver's numbers near 1 at any scale of traffic */
    RoutingMix(int groupCount, int linkCount, double unit) {
        this.unit = unit;
        this.groupCount = groupCount;
        constrained = new boolean[linkCount];
        slackSolves = new int[linkCount];
        prices = new double[linkCount];
        utilization = new double[linkCount];
    }

    /** Offers a way to route one group, as the utilisation that it puts on each link. */
    void add(int group, double[] linkUtilization) {
        routings.add(new Routing(group, linkUtilization));
    }

    /** Returns false if the solver met numerical trouble. */
    boolean solve() {
        routings.removeIf(routing -> routing.idleSolves > IDLE_SOLVES_BEFORE_REMOVAL);
        double peak = solveConstrained();
        for (int link = 0; link < constrained.length; link++) {
            slackSolves[link] = utilization[link] < SLACK * peak ? slackSolves[link] + 1 : 0;
            constrained[link] &= slackSolves[link] <= IDLE_SOLVES_BEFORE_REMOVAL;
        }
        IntStream.range(0, utilization.length)
                .filter(link -> !constrained[link] && utilization[link] > peak * (1 + OVERLOAD_TOLERANCE))
                .boxed()
                .sorted(Comparator.comparingDouble(link -> -utilization[link]))
                .limit(NEW_CONSTRAINTS_PER_SOLVE)
                .forEach(link -> constrained[link] = true);
        return !Double.isNaN(peak);
    }

    /** A measure of the solver's effort so far that does not depend on the machine. */
    long work() {
        return work;
    }

    /** The dual values: how much each link holds the optimum back. They add up to 1. */
    double[] prices() {
        return prices.clone();
    }

    double[] utilization() {
        return utilization.clone();
    }

    private double solveConstrained() {
        MPSolver solver = Glop.newSolver();
        try {
            solver.setSolverSpecificParametersAsString("use_preprocessing:false");
            int[] links = IntStream.range(0, constrained.length)
                    .filter(link -> constrained[link])
                    .toArray();
            MPVariable peak = solver.makeNumVar(0, Double.POSITIVE_INFINITY, "");
            solver.objective().setCoefficient(peak, 1);
            MPConstraint[] wholes = new MPConstraint[groupCount];
            Arrays.setAll(wholes, group -> solver.makeConstraint(1, 1));
            MPConstraint[] limits = new MPConstraint[links.length];
            for (int row = 0; row < links.length; row++) {
                limits[row] = solver.makeConstraint(0, Double.POSITIVE_INFINITY);
                limits[row].setCoefficient(peak, 1);
            }
            MPVariable[] shares = solver.makeNumVarArray(routings.size(), 0, Double.POSITIVE_INFINITY);
            for (int column = 0; column < shares.length; column++) {
                Routing routing = routings.get(column);
                wholes[routing.group].setCoefficient(shares[column], 1);
                for (int row = 0; row < links.length; row++) {
                    if (routing.utilization[links[row]] > NEGLIGIBLE * unit) {
                        limits[row].setCoefficient(shares[column], -routing.utilization[links[row]] / unit);
                    }
                }
            }
            if (solver.solve() != MPSolver.ResultStatus.OPTIMAL) {
                return Double.NaN;
            }
            work += solver.iterations() * links.length * shares.length;
            Arrays.fill(utilization, 0);
            Arrays.fill(prices, 0);
            for (int column = 0; column < shares.length; column++) {
                Routing routing = routings.get(column);
                double share = shares[column].solutionValue();
                routing.idleSolves = share > 0 ? 0 : routing.idleSolves + 1;
                for (int link = 0; share > 0 && link < utilization.length; link++) {
                    utilization[link] += share * routing.utilization[link];
                }
            }
            for (int row = 0; row < links.length; row++) {
                prices[links[row]] = Math.max(0, limits[row].dualValue());
            }
            return peak.solutionValue() * unit;
        } finally {
            solver.delete();
        }
    }

    private static final class Routing {
        final int group;
        final double[] utilization;
        int idleSolves;

        Routing(int group, double[] utilization) {
            this.group = group;
            this.utilization = utilization;
        }
    }
}
