package org.pathwise.cli.scenario;

import org.pathwise.cli.demand.Demands;

/**
 * A stretch of time in which each demand's rate is multiplied by a factor that is constant or changes linearly.
 *
 * @param demands phases that differ only in load share one instance
 */
public record Phase(double startSeconds, double endSeconds, Demands demands, double startFactor, double endFactor) {
    public double factorAt(double seconds) {
        return startFactor + (endFactor - startFactor) * (seconds - startSeconds) / (endSeconds - startSeconds);
    }

    /** The absolute rates at a time within this phase. */
    public Demands demandsAt(double seconds) {
        return demands.scaled(factorAt(seconds));
    }
}
