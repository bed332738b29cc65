package org.pathwise.cli.paper;

import java.util.List;
import java.util.function.Function;

/** All that {@code paper} runs. Each name, after {@code paper-}, is a shipped scenario. */
record Trials(Trial low, Trial high, Trial varying, Trial ramp, Trial rewireLow, Trial rewireHigh, Trial sweeps) {
    static final String SWEEPS = "sweeps";

    static Trials run(Function<String, Trial> runner) {
        return new Trials(
                runner.apply("low"),
                runner.apply("high"),
                runner.apply("varying"),
                runner.apply("ramp"),
                runner.apply("rewire-low"),
                runner.apply("rewire-high"),
                runner.apply(SWEEPS));
    }

    /** Those that the paper draws. */
    List<Trial> drawn() {
        return List.of(low, high, varying, ramp, rewireLow, rewireHigh);
    }
}
