package org.pathwise.cli.simulator;

import java.util.List;
import org.pathwise.cli.scenario.SimulatorOptions;
import org.pathwise.routing.table.RouteChange;

/** The round trip of one stage of an update: its rules go out, and the switches' confirmations come back. */
record Lag(double fixedSeconds, double entrySeconds) {
    static final Lag NONE = new Lag(0, 0);

    /** In the lab, an update of some 340 entries in a few stages takes 140 ms. */
    private static final Lag LAB = new Lag(0.010, 0.0003);

    static Lag of(SimulatorOptions options) {
        if (options.installLagSeconds().isPresent()) {
            return new Lag(options.installLagSeconds().getAsDouble(), 0);
        }
        return options.learning() == SimulatorOptions.Learning.PACKET ? NONE : LAB;
    }

    double seconds(List<RouteChange> stage) {
        int entries = stage.stream()
                .mapToInt(change -> change.after().entriesDifferingFrom(change.before()))
                .sum();
        return fixedSeconds + entrySeconds * entries;
    }
}
