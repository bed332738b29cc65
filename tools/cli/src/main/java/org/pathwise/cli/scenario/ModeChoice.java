package org.pathwise.cli.scenario;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * One contestant of an experiment.
 *
 * @param label unique in the experiment; the mode's name unless the scenario gave another or swept a parameter
 * @param parameters as text, by name; swept ones included
 * @param swept the parameters in which this choice differs from the others of its sweep; empty outside a sweep
 */
public record ModeChoice(String label, String mode, Map<String, String> parameters, Map<String, String> swept) {
    public ModeChoice {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
        swept = Collections.unmodifiableMap(new TreeMap<>(swept));
    }

    public static ModeChoice of(String mode) {
        return new ModeChoice(mode, mode, Map.of(), Map.of());
    }
}
