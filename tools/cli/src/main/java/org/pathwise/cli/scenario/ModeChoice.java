package org.pathwise.cli.scenario;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;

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

    public boolean isOracle() {
        return mode.equals(ModeCatalog.ORACLE);
    }

    /** The app's settings for this choice. The app installs no routes for the oracle. */
    public Settings settings() {
        Settings settings = Settings.defaults(ModeCatalog.modes()).withMode(isOracle() ? ControlLoop.OFF.name() : mode);
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            settings = settings.with(parameter.getKey(), parameter.getValue());
        }
        return settings;
    }

    /** This choice with one more parameter; a swept one shows in the label. */
    ModeChoice with(String name, String value, boolean isSwept) {
        Map<String, String> all = new TreeMap<>(parameters);
        Map<String, String> varied = new TreeMap<>(swept);
        all.put(name, value);
        if (isSwept) {
            varied.put(name, value);
        }
        return new ModeChoice(isSwept ? label + " " + name + "=" + value : label, mode, all, varied);
    }
}
