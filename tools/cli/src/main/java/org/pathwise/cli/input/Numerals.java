package org.pathwise.cli.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers with a decimal point or comma, and with or without marks between the thousands. */
final class Numerals {
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");
    private static final Pattern SPACE_GROUP = Pattern.compile("(?<=\\d)[\\h'\u2019_](?=\\d{3}(?!\\d))");
    private static final Pattern COMMA_DECIMAL = Pattern.compile("([-+]?\\d+,\\d+)(?:[eE][-+]?\\d+)?\\h*[\\p{L}%/]*");
    private static final int MAX_LENGTH = 64;

    private Numerals() {}

    static boolean provesDecimalComma(String cell) {
        if (cell.indexOf(',') < 0) {
            return false;
        }
        Matcher matcher = COMMA_DECIMAL.matcher(cell);
        return matcher.matches() && !ONE_GROUP.matcher(matcher.group(1)).matches();
    }

    /** Reads {@code digits}, which are all or part of a value's text. */
    static double parse(String digits, Value value) {
        if (digits.length() > MAX_LENGTH) {
            throw value.error("is too long for a number");
        }
        boolean plain = !value.decimalComma() && PLAIN.matcher(digits).matches();
        String text = plain ? digits : withDecimalPoint(digits, value);
        if (!plain && !PLAIN.matcher(text).matches()) {
            throw value.error("is not a number");
        }
        double number = Double.parseDouble(text);
        if (Double.isInfinite(number)) {
            throw value.error("is too large");
        }
        return number;
    }

    private static String withDecimalPoint(String digits, Value value) {
        String text = SPACE_GROUP.matcher(digits.replace('\u2212', '-')).replaceAll("");
        if (ONE_GROUP.matcher(text).matches()) {
            if (text.contains(",") != value.decimalComma()) {
                throw value.error(
                        "is ambiguous: write " + text.replaceAll("[.,]", "") + " or " + text.replace(',', '.') + "0");
            }
            return text.replace(',', '.');
        }
        if (COMMA_GROUPS.matcher(text).matches()) {
            return text.replace(",", "");
        }
        return (POINT_GROUPS.matcher(text).matches() ? text.replace(".", "") : text).replace(',', '.');
    }
}
