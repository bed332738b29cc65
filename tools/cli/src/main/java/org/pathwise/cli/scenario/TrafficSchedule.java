package org.pathwise.cli.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.pathwise.cli.demand.DemandSeries;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.input.BadInputException;

/** Lays the load over time onto the demands over time. */
final class TrafficSchedule {
    private final Scenario scenario;
    private final Ceiling ceiling;
    private final List<DemandSeries.Step> steps;
    private double lowestCeiling = Double.NaN;

    TrafficSchedule(Scenario scenario, Ceiling ceiling) {
        this.scenario = scenario;
        this.ceiling = ceiling;
        steps = scenario.demands().steps().stream()
                .filter(step -> step.startSeconds() < scenario.timing().durationSeconds())
                .toList();
    }

    List<Phase> phases() {
        double duration = scenario.timing().durationSeconds();
        TreeMap<Double, Demands> matrices = new TreeMap<>(Map.of(0.0, new Demands(List.of())));
        steps.forEach(step -> matrices.put(step.startSeconds(), step.demands()));
        TreeSet<Double> cuts = new TreeSet<>(matrices.keySet());
        scenario.load().forEach(point -> cuts.add(point.atSeconds()));
        cuts.add(duration);

        List<Phase> phases = new ArrayList<>();
        int point = 0;
        for (double start : cuts.headSet(duration)) {
            while (point + 1 < scenario.load().size()
                    && scenario.load().get(point + 1).atSeconds() <= start) {
                point++;
            }
            double end = cuts.higher(start);
            phases.add(new Phase(
                    start, end, matrices.floorEntry(start).getValue(), factorAt(point, start), factorAt(point, end)));
        }
        return phases;
    }

    private double factorAt(int point, double seconds) {
        LoadPoint from = scenario.load().get(point);
        double factor = factor(from.load());
        if (point + 1 == scenario.load().size()
                || !scenario.load().get(point + 1).ramp()) {
            return factor;
        }
        LoadPoint to = scenario.load().get(point + 1);
        return factor
                + (factor(to.load()) - factor) * (seconds - from.atSeconds()) / (to.atSeconds() - from.atSeconds());
    }

    /** One factor serves a whole series, so that it keeps its shape; the load describes its busiest matrix. */
    private double factor(Load load) {
        if (load.measure() == Load.Measure.MULTIPLE) {
            return load.amount();
        }
        double peak = steps.stream()
                .mapToDouble(step -> step.demands().totalBitsPerSecond())
                .max()
                .orElse(0);
        if (peak == 0) {
            throw new BadInputException("a load needs demands that have rates, and '"
                    + scenario.demands().name() + "' has none");
        }
        return load.measure() == Load.Measure.BITS_PER_SECOND ? load.amount() / peak : load.amount() * lowestCeiling();
    }

    private double lowestCeiling() {
        if (Double.isNaN(lowestCeiling)) {
            lowestCeiling = steps.stream()
                    .map(DemandSeries.Step::demands)
                    .filter(demands -> demands.totalBitsPerSecond() > 0)
                    .mapToDouble(demands -> ceiling.of(scenario.topology(), demands))
                    .min()
                    .orElseThrow();
            if (Double.isInfinite(lowestCeiling)) {
                throw new BadInputException(
                        "no demand crosses a link, so there is no ceiling; give the load as a rate, such as 1Mbit/s");
            }
        }
        return lowestCeiling;
    }
}
