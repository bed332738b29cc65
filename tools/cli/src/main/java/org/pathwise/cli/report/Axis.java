package org.pathwise.cli.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A range of values with round ticks. */
record Axis(double low, double high, boolean logarithmic, List<Double> ticks) {
    private static final int MOST_STEPS = 7;

    /** @param padded whether the range grows to the next ticks even where they are not near */
    static Axis linear(DoubleSummaryStatistics values, boolean padded) {
        double least = values.getCount() == 0 ? 0 : values.getMin();
        double most = values.getCount() == 0 ? 0 : values.getMax();
        if (most - least <= 1e-5 * Math.abs(most)) {
            most = most == 0 ? 1 : most + 0.1 * Math.abs(most);
            least -= 0.1 * Math.abs(least);
        }
        double rough = (most - least) / MOST_STEPS;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        double roundLow = step * Math.floor(least / step + 1e-9);
        double roundHigh = step * Math.ceil(most / step - 1e-9);
        double low = padded || least - roundLow < step / 3 ? roundLow : least;
        double high = padded || roundHigh - most < step / 3 ? roundHigh : most;
        List<Double> ticks = IntStream.rangeClosed(
                        (int) Math.ceil(low / step - 1e-9), (int) Math.floor(high / step + 1e-9))
                .mapToObj(count -> count * step)
                .toList();
        return new Axis(low, high, false, ticks);
    }

    /** Of positive values. */
    static Axis logarithmic(DoubleSummaryStatistics values) {
        double least = values.getCount() == 0 ? 1 : values.getMin();
        double most = Math.max(values.getMax(), 1.01 * least);
        List<Integer> digits = most / least > 1000 ? List.of(1) : List.of(1, 2, 5);
        List<Double> round = IntStream.rangeClosed((int) Math.floor(Math.log10(least)) - 1, (int) Math.log10(most) + 1)
                .boxed()
                .flatMap(power -> digits.stream().map(digit -> digit * Math.pow(10, power)))
                .toList();
        int first =
                (int) round.stream().filter(tick -> tick <= least * (1 + 1e-9)).count() - 1;
        int last = (int) round.stream().filter(tick -> tick < most * (1 - 1e-9)).count();
        return new Axis(round.get(first), round.get(last), true, round.subList(first, last + 1));
    }

    /** 0 at the low end and 1 at the high end; values far outside are brought near, which keeps coordinates short. */
    double share(double value) {
        double share = logarithmic
                ? Math.log(Math.max(value, Double.MIN_NORMAL) / low) / Math.log(high / low)
                : (value - low) / (high - low);
        return Math.max(-20, Math.min(20, share));
    }

    static String label(double tick) {
        return new BigDecimal(tick, new MathContext(9)).stripTrailingZeros().toPlainString();
    }
}
