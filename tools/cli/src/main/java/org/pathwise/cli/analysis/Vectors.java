package org.pathwise.cli.analysis;

import java.util.Arrays;

/** Arithmetic on arrays that hold a value, never negative, for each link. */
final class Vectors {
    private Vectors() {}

    static double max(double[] values) {
        double max = 0;
        for (double value : values) {
            max = Math.max(max, value);
        }
        return max;
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** The multiple that adds up to 1. */
    static double[] normalized(double[] values) {
        double sum = Arrays.stream(values).sum();
        double[] shares = new double[values.length];
        Arrays.setAll(shares, i -> values[i] / sum);
        return shares;
    }

    /** The point that lies a share of the way from a to b. */
    static double[] between(double[] a, double[] b, double share) {
        double[] point = new double[a.length];
        Arrays.setAll(point, i -> a[i] + share * (b[i] - a[i]));
        return point;
    }
}
