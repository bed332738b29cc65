package org.pathwise.cli.analysis;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.scenario.Scenario;

/**
 * A scenario's heaviest moment at flow level: the best possible routing beside each mode's.
 *
 * @param offeredBps at the network's own rates
 */
record Analysis(Scenario scenario, double offeredBps, Optimum optimum, List<Outcome> outcomes) {
    /** The modes work at the rates of the lab and the simulator, because queues react to those. */
    static Analysis of(Scenario scenario) {
        IdentityHashMap<Demands, Decomposition> solutions = new IdentityHashMap<>();
        Function<Demands, Decomposition> solve = demands ->
                solutions.computeIfAbsent(demands, key -> new Decomposition(new FlowProblem(scenario.topology(), key)));
        Experiment experiment =
                scenario.resolve((topology, demands) -> 1 / solve.apply(demands).upper());
        Phase heaviest = experiment.phases().stream()
                .max(Comparator.comparingDouble(phase ->
                        peakFactor(phase) * solve.apply(phase.demands()).upper()))
                .orElseThrow();
        Decomposition solution = solve.apply(heaviest.demands());
        double factor = peakFactor(heaviest) / scenario.scale();
        if (factor * solution.upper() == 0) {
            throw new BadInputException("there is nothing to analyze: no traffic with a rate crosses a link");
        }
        CompletableFuture<Optimum> optimum = CompletableFuture.supplyAsync(() -> Optimum.of(solution, factor));
        FlowModel model = new FlowModel(
                experiment.topology(), heaviest.demands().scaled(peakFactor(heaviest)), experiment.packetBits());
        List<Outcome> outcomes = experiment.modes().parallelStream()
                .map(choice -> Outcome.of(
                        model,
                        choice,
                        experiment.timing().durationSeconds(),
                        experiment.seeds().get(0)))
                .toList();
        return new Analysis(scenario, factor * heaviest.demands().totalBitsPerSecond(), optimum.join(), outcomes);
    }

    /** The most of this traffic that any routing could carry. */
    double ceilingBps() {
        return offeredBps / optimum.maxUtilization();
    }

    private static double peakFactor(Phase phase) {
        return Math.max(phase.startFactor(), phase.endFactor());
    }
}
