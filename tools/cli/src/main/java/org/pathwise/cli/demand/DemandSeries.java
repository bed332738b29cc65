package org.pathwise.cli.demand;

import java.util.List;

/**
 * Traffic matrices, one after another.
 *
 * @param steps in order of time; each holds until the next begins
 * @param hasOwnRates whether the rates mean something as they stand, or only in proportion to each other
 */
public record DemandSeries(String name, List<Step> steps, boolean hasOwnRates) {
    /** A matrix, and when it begins. */
    public record Step(double startSeconds, Demands demands) {}

    public DemandSeries {
        steps = List.copyOf(steps);
    }

    public static DemandSeries constant(String name, Demands demands, boolean hasOwnRates) {
        return new DemandSeries(name, List.of(new Step(0, demands)), hasOwnRates);
    }
}
