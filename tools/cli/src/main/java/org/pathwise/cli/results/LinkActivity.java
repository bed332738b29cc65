package org.pathwise.cli.results;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The share of each directed link's capacity that was in use. Cable i of the topology is links 2i and 2i + 1. */
public final class LinkActivity {
    /** Stands for "not measured". */
    public static final LinkActivity NONE = new LinkActivity(new float[0]);

    // Floats, because these arrays are most of a long run's memory.
    private final float[] utilization;

    private LinkActivity(float[] utilization) {
        this.utilization = utilization;
    }

    public static LinkActivity of(double... utilization) {
        float[] copy = new float[utilization.length];
        for (int link = 0; link < copy.length; link++) {
            copy[link] = (float) utilization[link];
        }
        return new LinkActivity(copy);
    }

    /** The weighted mean of the parts that were measured. */
    public static LinkActivity mean(List<LinkActivity> parts, double[] weights) {
        double[] sums = new double
                [parts.stream().mapToInt(LinkActivity::linkCount).max().orElse(0)];
        double weightSum = 0;
        for (int part = 0; part < weights.length; part++) {
            float[] values = parts.get(part).utilization;
            weightSum += values.length == 0 ? 0 : weights[part];
            for (int link = 0; link < values.length; link++) {
                sums[link] += weights[part] * values[link];
            }
        }
        for (int link = 0; link < sums.length; link++) {
            sums[link] /= weightSum;
        }
        return of(sums);
    }

    public int linkCount() {
        return utilization.length;
    }

    public double utilization(int link) {
        return utilization[link];
    }

    /** NaN when not measured. */
    public double maxUtilization() {
        return IntStream.range(0, linkCount())
                .mapToDouble(this::utilization)
                .max()
                .orElse(Double.NaN);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LinkActivity that && Arrays.equals(utilization, that.utilization);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(utilization);
    }
}
