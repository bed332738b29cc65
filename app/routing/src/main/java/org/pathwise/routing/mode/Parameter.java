package org.pathwise.routing.mode;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** A named setting with a default and the values that it accepts. */
public final class Parameter<T> {
    private final String name;
    private final T defaultValue;
    private final String description;
    private final String accepted;
    private final List<String> choices;
    private final Function<String, Optional<T>> parser;

    private Parameter(
            String name,
            T defaultValue,
            String description,
            String accepted,
            List<String> choices,
            Function<String, Optional<T>> parser) {
        this.name = name;
        this.defaultValue = defaultValue;
        this.description = description;
        this.accepted = accepted;
        this.choices = choices;
        this.parser = parser;
    }

    public static Parameter<Double> number(
            String name, double defaultValue, double min, double max, String description) {
        String accepted = "a number from " + format(min) + " to " + format(max);
        return new Parameter<>(name, defaultValue, description, accepted, List.of(), text -> within(text, min, max));
    }

    public static Parameter<Integer> integer(String name, int defaultValue, int min, int max, String description) {
        String accepted = "a whole number from " + min + " to " + max;
        Function<String, Optional<Integer>> parser =
                text -> within(text, min, max).filter(value -> value % 1 == 0).map(Double::intValue);
        return new Parameter<>(name, defaultValue, description, accepted, List.of(), parser);
    }

    public static Parameter<Boolean> flag(String name, boolean defaultValue, String description) {
        List<String> choices = List.of("true", "false");
        Function<String, Optional<Boolean>> parser =
                text -> among(text, choices).map(Boolean::valueOf);
        return new Parameter<>(name, defaultValue, description, "true or false", choices, parser);
    }

    public static Parameter<String> choice(String name, String defaultValue, List<String> choices, String description) {
        String accepted = "one of " + String.join(", ", choices);
        return new Parameter<>(
                name, defaultValue, description, accepted, List.copyOf(choices), text -> among(text, choices));
    }

    public String name() {
        return name;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public String description() {
        return description;
    }

    /** The valid values in words, such as "a number from 0 to 1". */
    public String accepted() {
        return accepted;
    }

    /** The valid values where they can be listed; empty for a number. */
    public List<String> choices() {
        return choices;
    }

    /** Throws {@link IllegalArgumentException}, naming this parameter, if the text is not a valid value. */
    public T parse(String text) {
        return parser.apply(text.strip())
                .orElseThrow(
                        () -> new IllegalArgumentException(name + " must be " + accepted + ", not \"" + text + "\""));
    }

    /** A value as a person would type it. */
    public static String format(Object value) {
        return value instanceof Double
                ? BigDecimal.valueOf((Double) value).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    private static Optional<Double> within(String text, double min, double max) {
        try {
            return Optional.of(new BigDecimal(text).doubleValue()).filter(value -> value >= min && value <= max);
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    private static Optional<String> among(String text, List<String> choices) {
        return Optional.of(text.toLowerCase(Locale.ROOT)).filter(choices::contains);
    }
}
