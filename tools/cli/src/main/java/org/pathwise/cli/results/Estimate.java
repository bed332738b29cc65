package org.pathwise.cli.results;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A mean over seeds with its 95% confidence interval, from Student's t.
 *
 * @param mean NaN without samples
 * @param margin half the interval's width; 0 with fewer than two samples
 */
public record Estimate(double mean, double margin) {
    // A chart asks for the same quantile at every point, and each costs a root search.
    private static final Map<Integer, Double> T_QUANTILES = new ConcurrentHashMap<>();

    /** Leaves out samples that are NaN. */
    public static Estimate of(double... samples) {
        double[] known = Arrays.stream(samples).filter(Double::isFinite).toArray();
        double mean = Arrays.stream(known).average().orElse(Double.NaN);
        if (known.length < 2) {
            return new Estimate(mean, 0);
        }
        double squares = Arrays.stream(known).map(x -> (x - mean) * (x - mean)).sum();
        int degrees = known.length - 1;
        return new Estimate(
                mean,
                T_QUANTILES.computeIfAbsent(degrees, Estimate::tQuantile)
                        * Math.sqrt(squares / degrees / known.length));
    }

    private static double tQuantile(int degreesOfFreedom) {
        return TDistribution.of(degreesOfFreedom).inverseCumulativeProbability(0.975);
    }

    public Estimate times(double factor) {
        return new Estimate(mean * factor, margin * factor);
    }

    /** {@code 12.3 ± 0.4}, {@code 12.3} without a margin, and a dash without a mean. */
    public String format(int decimals) {
        if (Double.isNaN(mean)) {
            return "-";
        }
        String number = "%." + decimals + "f";
        return String.format(Locale.ROOT, margin > 0 ? number + " ± " + number : number, mean, margin);
    }
}
