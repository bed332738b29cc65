package org.pathwise.routing.learn;

/** The reinforcement that a hop would bring now. */
@FunctionalInterface
public interface LinkCosts {
    /** Positive, in ms; infinite while the link is down. */
    double of(int link);
}
