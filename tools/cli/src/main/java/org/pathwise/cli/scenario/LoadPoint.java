package org.pathwise.cli.scenario;

/**
 * The load from a time on.
 *
 * @param ramp whether the load moves here linearly from the point before, instead of in a step
 */
public record LoadPoint(double atSeconds, Load load, boolean ramp) {}
