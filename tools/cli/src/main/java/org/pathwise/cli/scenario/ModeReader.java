package org.pathwise.cli.scenario;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.Spelling;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Value;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.mode.Parameter;

/** Reads an experiment's contestants, checks their parameters, and expands sweeps. */
final class ModeReader {
    private static final int MAX_CHOICES = 1000;

    /** A mode as it was listed: each parameter has one value, or several to sweep. */
    private record Listed(String label, String mode, Map<String, List<String>> values, Location location) {}

    private final Modes modes = ModeCatalog.modes();

    /** Each of {@code file} and {@code options} may have modes, parameters and a sweep. The options prevail. */
    List<ModeChoice> read(Tree file, Tree options, List<String> defaultModes) {
        List<Listed> listed = file.list("modes").stream().map(this::listed).toList();
        Map<String, List<String>> forAll = values(file, parameterNames());
        Map<String, List<String>> forced = values(options, parameterNames());
        List<Listed> chosen = options.list("modes").stream()
                .flatMap(name -> select(listed, name).stream())
                .distinct()
                .toList();
        if (chosen.isEmpty()) {
            chosen = listed.isEmpty()
                    ? defaultModes.stream()
                            .map(name -> new Listed(name, name, Map.of(), file.location()))
                            .toList()
                    : listed;
        }
        refuseUnused(options, chosen);

        Map<String, ModeChoice> choices = new LinkedHashMap<>();
        for (Listed one : chosen) {
            Map<String, List<String>> values = new TreeMap<>(forAll);
            values.putAll(one.values);
            values.putAll(forced);
            values.keySet().retainAll(parameterNames(one.mode));
            for (ModeChoice choice : expand(one, values, MAX_CHOICES - choices.size())) {
                if (choices.put(choice.label(), choice) != null) {
                    throw one.location.error("two modes are labelled '" + choice.label() + "'; give one its own label");
                }
            }
        }
        return List.copyOf(choices.values());
    }

    /** A name picks the scenario's entry of that label, else its entries of that mode, else the plain mode. */
    private List<Listed> select(List<Listed> listed, Tree name) {
        String text = name.value().text();
        List<Listed> found =
                listed.stream().filter(one -> one.label.equalsIgnoreCase(text)).toList();
        if (!found.isEmpty()) {
            return found;
        }
        Listed plain = listed(name);
        found = listed.stream().filter(one -> one.mode.equals(plain.mode)).toList();
        return found.isEmpty() ? List.of(plain) : found;
    }

    private Listed listed(Tree item) {
        if (item.kind() == Tree.Kind.SCALAR) {
            String mode = item.value().part("mode", item.value().text()).oneOf(ModeCatalog.names());
            return new Listed(mode, mode, Map.of(), item.location());
        }
        String mode =
                item.allow("mode", "label", "parameters", "sweep").get("mode").oneOf(ModeCatalog.names());
        return new Listed(
                item.find("label").map(Value::printable).orElse(mode),
                mode,
                values(item, parameterNames(mode)),
                item.location());
    }

    private Map<String, List<String>> values(Tree owner, List<String> names) {
        Map<String, List<String>> values = new TreeMap<>();
        for (Tree entry : owner.section("parameters").allow(names).children()) {
            values.put(name(entry), List.of(checked(entry, entry.value())));
        }
        for (Tree entry : owner.section("sweep").allow(names).children()) {
            if (entry.items().isEmpty()) {
                throw entry.error("the sweep of '" + entry.key() + "' has no values");
            }
            values.put(
                    name(entry),
                    entry.items().stream()
                            .map(item -> checked(entry, item.value()))
                            .distinct()
                            .toList());
        }
        return values;
    }

    private String name(Tree entry) {
        return Spelling.match(entry.key(), parameterNames()).orElseThrow();
    }

    private String checked(Tree entry, Value value) {
        Parameter<?> parameter = modes.parameter(name(entry)).orElseThrow();
        try {
            return Parameter.format(
                    parameter.parse(parameter.choices().isEmpty() ? String.valueOf(value.number()) : value.text()));
        } catch (IllegalArgumentException e) {
            throw value.error("must be " + parameter.accepted());
        }
    }

    private void refuseUnused(Tree options, List<Listed> chosen) {
        for (String section : List.of("parameters", "sweep")) {
            for (Tree entry : options.section(section).children()) {
                if (chosen.stream().noneMatch(one -> parameterNames(one.mode).contains(name(entry)))) {
                    throw entry.error("none of the chosen modes has the parameter '" + name(entry) + "'");
                }
            }
        }
    }

    private List<String> parameterNames() {
        return modes.parameters().stream()
                .map(Parameter::name)
                .filter(name -> !name.equals(Modes.MODE))
                .toList();
    }

    /** A mode's own parameters, and those that belong to no mode. */
    private List<String> parameterNames(String modeName) {
        Set<String> others = new HashSet<>();
        Set<String> own = new HashSet<>();
        for (Mode mode : modes.all()) {
            mode.parameters().forEach(parameter -> (mode.name().equals(modeName) ? own : others).add(parameter.name()));
        }
        return parameterNames().stream()
                .filter(name -> own.contains(name) || !others.contains(name))
                .toList();
    }

    /** One choice for each combination of the swept values. */
    private static List<ModeChoice> expand(Listed listed, Map<String, List<String>> values, int room) {
        if (values.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > room) {
            throw listed.location.error("more than the limit of " + MAX_CHOICES + " modes and swept values");
        }
        List<ModeChoice> choices = List.of(new ModeChoice(listed.label, listed.mode, Map.of(), Map.of()));
        for (Map.Entry<String, List<String>> entry : values.entrySet()) {
            boolean swept = entry.getValue().size() > 1;
            choices = choices.stream()
                    .flatMap(
                            choice -> entry.getValue().stream().map(value -> choice.with(entry.getKey(), value, swept)))
                    .toList();
        }
        return choices;
    }
}
