package org.pathwise.cli.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rates, times and shares as people write them: {@code 10Mbit/s}, {@code 10 mbps}, {@code 5ms}, {@code 1%}. */
public final class Units {
    private static final Pattern RATE = Pattern.compile("(?i)([kmgt]?)(?:(bits?|bytes?|b)(?:/s|/sec|ps|persec)?)?");
    private static final Pattern PACKET_RATE = Pattern.compile("(?i)pps|(packets?|pkts?)/s");
    private static final String PREFIXES = "kmgt";
    private static final double MAX_BITS_PER_SECOND = 1e15;
    private static final double MAX_SECONDS = 1e9;

    /** A number, and the text after it. */
    private record Quantity(double amount, String unit) {}

    private Units() {}

    /** A rate that must have a unit. */
    public static double bitsPerSecond(Value value) {
        return bitsPerSecond(value, "");
    }

    /** A rate, in {@code bareUnit} where it has no unit of its own. */
    public static double bitsPerSecond(Value value, String bareUnit) {
        Quantity quantity = split(value, bareUnit);
        if (quantity.unit.isEmpty() && quantity.amount == 0) {
            return 0;
        }
        Matcher unit = RATE.matcher(quantity.unit);
        if (quantity.unit.isEmpty() || !unit.matches()) {
            throw value.error("needs a unit of rate: bit/s, kbit/s, Mbit/s or Gbit/s");
        }
        String prefix = unit.group(1).toLowerCase(Locale.ROOT);
        double rate = quantity.amount * (prefix.isEmpty() ? 1 : Math.pow(1000, PREFIXES.indexOf(prefix) + 1));
        if (rate > MAX_BITS_PER_SECOND) {
            throw value.error("is above the limit of " + formatRate(MAX_BITS_PER_SECOND));
        }
        return countsBytes(quantity.unit.substring(prefix.length()), value) ? 8 * rate : rate;
    }

    /** A rate of traffic, which may also be given in packets per second. */
    public static double trafficRate(Value value, String bareUnit, int packetBits) {
        Quantity quantity = split(value, bareUnit);
        return PACKET_RATE.matcher(quantity.unit).matches()
                ? quantity.amount * packetBits
                : bitsPerSecond(value, bareUnit);
    }

    private static boolean countsBytes(String unit, Value value) {
        if (unit.equals("B") || unit.startsWith("B/S")) {
            throw value.error("could be bits or bytes: write Mbit/s or MB/s");
        }
        return unit.startsWith("B/")
                || unit.equals("Bps")
                || unit.toLowerCase(Locale.ROOT).startsWith("byte");
    }

    /** A time that must have a unit, unless it is 0. */
    public static double seconds(Value value) {
        return seconds(value, "");
    }

    /** A time, in {@code bareUnit} where it has no unit of its own. */
    public static double seconds(Value value, String bareUnit) {
        Quantity quantity = split(value, bareUnit);
        if (quantity.unit.isEmpty() && quantity.amount == 0) {
            return 0;
        }
        double seconds =
                switch (quantity.unit.toLowerCase(Locale.ROOT)) {
                    case "ns", "nsec", "nanoseconds" -> quantity.amount / 1e9;
                    case "us", "µs", "μs", "usec", "microseconds" -> quantity.amount / 1e6;
                    case "ms", "msec", "millisecond", "milliseconds" -> quantity.amount / 1e3;
                    case "s", "sec", "secs", "second", "seconds" -> quantity.amount;
                    case "min", "mins", "minute", "minutes" -> quantity.amount * 60;
                    case "h", "hour", "hours" -> quantity.amount * 3600;
                    default -> throw value.error("needs a unit of time: us, ms, s, min or h");
                };
        if (seconds > MAX_SECONDS) {
            throw value.error("is above the limit of " + formatSeconds(MAX_SECONDS));
        }
        return seconds;
    }

    /** A plain number or a percentage; {@code bareUnit} is "%" where plain numbers are percentages too. */
    public static double share(Value value, String bareUnit) {
        Quantity quantity = split(value, bareUnit);
        return switch (quantity.unit.toLowerCase(Locale.ROOT)) {
            case "" -> quantity.amount;
            case "%", "pct", "percent" -> quantity.amount / 100;
            default -> throw value.error("must be a share, such as 0.05 or 5%");
        };
    }

    /** A share of at most the whole. */
    public static double probability(Value value, String bareUnit) {
        double share = share(value, bareUnit);
        if (share > 1) {
            throw value.error("must be from 0 to 1, or from 0% to 100%");
        }
        return share;
    }

    /** The unit of rate that a heading such as "Traffic (kbit/s)" names. */
    public static Optional<String> rateUnitIn(String heading) {
        return Arrays.stream(heading.split("[^\\p{L}/]+"))
                .filter(word -> word.length() > 2
                        && (RATE.matcher(word).matches()
                                || PACKET_RATE.matcher(word).matches()))
                .findFirst();
    }

    /** The text after the number; empty if there is none. */
    public static String unitOf(Value value) {
        return value.text().substring(endOfNumber(value.text())).replaceAll("\\h", "");
    }

    private static int endOfNumber(String text) {
        int end = text.length();
        while (end > 0 && !Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static Quantity split(Value value, String bareUnit) {
        int end = endOfNumber(value.text());
        double amount = Numerals.parse(value.text().substring(0, end), value);
        if (amount < 0) {
            throw value.error("must not be negative");
        }
        return new Quantity(amount, end == value.text().length() ? bareUnit : unitOf(value));
    }

    /** Four significant digits, for people. */
    public static String formatNumber(double number) {
        return digits(number, 4);
    }

    public static String formatRate(double bitsPerSecond) {
        return formatRate(bitsPerSecond, 4);
    }

    public static String formatRate(double bitsPerSecond, int significantDigits) {
        int power = (int) Math.max(0, Math.min(4, Math.floor(Math.log10(bitsPerSecond) / 3)));
        String prefix = List.of("", "k", "M", "G", "T").get(power);
        return digits(bitsPerSecond / Math.pow(1000, power), significantDigits) + " " + prefix + "bit/s";
    }

    public static String formatSeconds(double seconds) {
        return formatSeconds(seconds, 4);
    }

    public static String formatSeconds(double seconds, int significantDigits) {
        return seconds < 1
                ? digits(seconds * 1e3, significantDigits) + " ms"
                : digits(seconds, significantDigits) + " s";
    }

    private static String digits(double number, int count) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(count))
                .stripTrailingZeros()
                .toPlainString();
    }
}
