package org.pathwise.cli.analysis;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPVariable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;

/** The multicommodity LP in one piece, with a variable for each destination and link. It is slow, and plainly right. */
final class TextbookLp {
    static final long LIMIT_MS = 20_000;

    private TextbookLp() {}

    /** NaN if the solver runs out of time. */
    static double maxUtilization(FlowProblem problem) {
        Network network = problem.network();
        double unitBps = IntStream.range(0, network.linkCount())
                .mapToDouble(problem::capacityBps)
                .average()
                .orElse(1);
        MPSolver solver = Glop.newSolver();
        try {
            solver.setTimeLimit(LIMIT_MS);
            MPVariable peak = solver.makeNumVar(0, Double.POSITIVE_INFINITY, "");
            solver.objective().setCoefficient(peak, 1);
            MPConstraint[] limits = new MPConstraint[network.linkCount()];
            for (int link = 0; link < limits.length; link++) {
                limits[link] = solver.makeConstraint(Double.NEGATIVE_INFINITY, 0);
                limits[link].setCoefficient(peak, -problem.capacityBps(link) / unitBps);
            }
            for (int destination : problem.destinations()) {
                MPConstraint[] balances = new MPConstraint[network.nodeCount()];
                Arrays.setAll(balances, node -> {
                    double sent = problem.rateBps(node, destination) / unitBps;
                    return node == destination ? solver.makeConstraint() : solver.makeConstraint(sent, sent);
                });
                for (int link = 0; link < limits.length; link++) {
                    MPVariable flow = solver.makeNumVar(0, Double.POSITIVE_INFINITY, "");
                    limits[link].setCoefficient(flow, 1);
                    balances[network.from(link)].setCoefficient(flow, 1);
                    balances[network.to(link)].setCoefficient(flow, -1);
                }
            }
            return solver.solve() == MPSolver.ResultStatus.OPTIMAL ? peak.solutionValue() : Double.NaN;
        } finally {
            solver.delete();
        }
    }
}
