package org.pathwise.routing.mode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The modes that users can choose from, and all the parameters that they can set. */
public final class Modes {
    /** The name of the parameter that chooses the mode. */
    public static final String MODE = "mode";

    private final List<Mode> modes;
    private final List<Parameter<?>> shared;
    private final Parameter<String> choice;
    private final Map<String, Parameter<?>> parameters = new LinkedHashMap<>();

    /** The first mode is the default. {@code shared} are the parameters that belong to no single mode. */
    public Modes(List<Mode> modes, List<Parameter<?>> shared) {
        this.modes = List.copyOf(modes);
        this.shared = List.copyOf(shared);
        List<String> names = modes.stream().map(Mode::name).collect(Collectors.toList());
        for (String name : names) {
            if (!name.matches("[a-z0-9][a-z0-9-]*") || names.indexOf(name) != names.lastIndexOf(name)) {
                throw new IllegalArgumentException("the mode name \"" + name
                        + "\" is taken, or has other characters than lower-case letters, digits and hyphens");
            }
        }
        choice = Parameter.choice(MODE, names.get(0), names, "The routing algorithm");
        register(choice);
        shared.forEach(this::register);
        modes.forEach(mode -> mode.parameters().forEach(this::register));
    }

    /** These modes and one more. Its name, and the names of any new parameters, must be free. */
    public Modes with(Mode mode) {
        List<Mode> more = new ArrayList<>(modes);
        more.add(mode);
        return new Modes(more, shared);
    }

    public List<Mode> all() {
        return modes;
    }

    public List<String> names() {
        return choice.choices();
    }

    /** Throws {@link IllegalArgumentException}, listing the valid names, if there is no such mode. */
    public Mode named(String name) {
        return modes.get(names().indexOf(choice.parse(name)));
    }

    /** Every parameter once, beginning with {@link #MODE}. */
    public List<Parameter<?>> parameters() {
        return List.copyOf(parameters.values());
    }

    public Optional<Parameter<?>> parameter(String name) {
        return Optional.ofNullable(parameters.get(name));
    }

    Parameter<String> choice() {
        return choice;
    }

    private void register(Parameter<?> parameter) {
        if (!parameters.computeIfAbsent(parameter.name(), name -> parameter).equals(parameter)) {
            throw new IllegalArgumentException("two different parameters are named " + parameter.name());
        }
    }
}
