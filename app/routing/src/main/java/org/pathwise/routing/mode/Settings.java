package org.pathwise.routing.mode;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The chosen mode and a valid value for every parameter. It is immutable, so a refused change leaves it as it was. */
public final class Settings {
    private final Modes modes;
    private final Map<String, Object> chosen;

    private Settings(Modes modes, Map<String, Object> chosen) {
        this.modes = modes;
        this.chosen = chosen;
    }

    public static Settings defaults(Modes modes) {
        return new Settings(modes, Map.of());
    }

    /** Throws {@link IllegalArgumentException}, naming the parameter, if it is unknown or the value is not valid. */
    public Settings with(String name, String text) {
        Parameter<?> parameter = modes.parameter(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no parameter named \"" + name + "\""));
        Map<String, Object> next = new HashMap<>(chosen);
        next.put(name, parameter.parse(text));
        return new Settings(modes, next);
    }

    public Settings withMode(String name) {
        return with(Modes.MODE, name);
    }

    public Modes modes() {
        return modes;
    }

    public Mode mode() {
        return modes.named(get(modes.choice()));
    }

    /** A map look-up: read it once, outside a hot loop. */
    @SuppressWarnings("unchecked") // Modes keeps names unique, and with() stores what that parameter parsed.
    public <T> T get(Parameter<T> parameter) {
        return (T) chosen.getOrDefault(parameter.name(), parameter.defaultValue());
    }

    /** Every parameter's value, in a form that {@link #with} reads back. */
    public Map<String, String> asText() {
        Map<String, String> text = new LinkedHashMap<>();
        modes.parameters().forEach(parameter -> text.put(parameter.name(), Parameter.format(get(parameter))));
        return text;
    }
}
