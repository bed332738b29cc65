package org.pathwise.cli.scenario;

import java.util.OptionalDouble;

/** Something that happens during a run. Times count from the start of traffic, warm-up included. */
public sealed interface Event {
    double atSeconds();

    /** A cable fails or is repaired, in both directions: links 2 × cable and the next. */
    record CableState(double atSeconds, int cable, boolean up) implements Event {}

    /** A switch fails or is repaired. */
    record NodeState(double atSeconds, int node, boolean up) implements Event {}

    /** One direction of a cable changes what is given, and keeps the rest and its queue. */
    record LinkChange(
            double atSeconds,
            int link,
            OptionalDouble bitsPerSecond,
            OptionalDouble delaySeconds,
            OptionalDouble lossRatio)
            implements Event {}
}
