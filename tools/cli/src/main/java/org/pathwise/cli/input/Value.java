package org.pathwise.cli.input;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One piece of a user's text. Each way of reading it refuses what does not fit, naming the place and the cause.
 *
 * @param label what the text stands for, such as a key or a column
 * @param decimalComma whether its file is known to mark decimals with a comma
 */
public record Value(String label, String text, Location location, boolean decimalComma) {
    private static final int MAX_QUOTED = 60;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]+");

    /** The argument of a command line option. */
    public static Value ofOption(String option, String text) {
        return new Value("", text.strip(), Location.of(option), false);
    }

    /** A part of this value, with the same place. */
    public Value part(String partLabel, String partText) {
        return new Value(partLabel, partText.strip(), location, decimalComma);
    }

    /** Completes the sentence "rate '10x' ...". */
    public BadInputException error(String predicate) {
        return location.error((label.isEmpty() ? "" : label + " ") + quote(text) + " " + predicate);
    }

    static String quote(String text) {
        return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
    }

    public double number() {
        return Numerals.parse(text, this);
    }

    public double number(double least, double most) {
        double number = number();
        if (number < least || number > most) {
            throw error("must be from " + Units.formatNumber(least) + " to " + Units.formatNumber(most));
        }
        return number;
    }

    public int integer(int least, int most) {
        double number = number();
        if (number != Math.rint(number) || number < least || number > most) {
            throw error("must be a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public boolean isTrue() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw error("must be true or false");
        };
    }

    /** The one of some names that this is, whatever its letter case. */
    public String oneOf(Collection<String> names) {
        return Spelling.match(text, names).orElseThrow(() -> error("is unknown" + Spelling.hint(text, names)));
    }

    /** The constant that this names; {@code HALF_DUPLEX} is written {@code half-duplex}. */
    public <E extends Enum<E>> E oneOf(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> names = constants.stream()
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return constants.get(names.indexOf(oneOf(names)));
    }

    public Path path(Path base) {
        try {
            return base.resolve(text);
        } catch (InvalidPathException e) {
            throw error("is not a file name: " + e.getReason());
        }
    }

    /** The text in its usual Unicode form and without control characters, which would harm a terminal or XML. */
    public String printable() {
        return printable(text);
    }

    public static String printable(String text) {
        return UNPRINTABLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }
}
