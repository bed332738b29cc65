package org.pathwise.routing.layout;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;

/** Where to draw each switch: in a box from (0, 0) at the top left, whose longer side is 1. */
public final class Layout {
    /** Switches keep this share of the distance that an even spread would give them. */
    private static final double LEAST_GAP_SHARE = 0.3;

    private static final int SEPARATING_ROUNDS = 30;
    private static final double GOLDEN_ANGLE = 2.399963;

    private final double[] x;
    private final double[] y;

    private Layout(double[] x, double[] y) {
        this.x = x;
        this.y = y;
    }

    /**
     * Keeps the given places, finds the missing ones, and moves apart switches that would hide each other.
     *
     * @param east each node's place, or NaN
     * @param north the same, growing upward
     */
    public static Layout of(Network network, double[] east, double[] north) {
        Layout layout =
                new Layout(east.clone(), Arrays.stream(north).map(up -> -up).toArray());
        new Springs(network, layout.x, layout.y).placeMissing();
        layout.fit();
        for (int round = 0; round < SEPARATING_ROUNDS && layout.separate(); round++) {
            layout.fit();
        }
        return layout;
    }

    public double x(int node) {
        return x[node];
    }

    public double y(int node) {
        return y[node];
    }

    public double width() {
        return Arrays.stream(x).max().orElse(0);
    }

    public double height() {
        return Arrays.stream(y).max().orElse(0);
    }

    /** The distance to the nearest switch that three quarters of the switches have free. It bounds a symbol's size. */
    public double spacing() {
        return IntStream.range(0, x.length)
                .mapToDouble(this::nearest)
                .sorted()
                .skip(x.length / 4)
                .findFirst()
                .orElse(1);
    }

    private double nearest(int node) {
        double least = 1;
        for (int other = 0; other < x.length; other++) {
            double dx = x[other] - x[node];
            double dy = y[other] - y[node];
            least = other == node ? least : Math.min(least, dx * dx + dy * dy);
        }
        return Math.sqrt(least);
    }

    private void fit() {
        double left = Arrays.stream(x).min().orElse(0);
        double top = Arrays.stream(y).min().orElse(0);
        double extent = Math.max(width() - left, height() - top);
        double scale = extent > 0 ? 1 / extent : 1;
        Arrays.setAll(x, node -> (x[node] - left) * scale);
        Arrays.setAll(y, node -> (y[node] - top) * scale);
    }

    /** Says whether any two were too close. */
    private boolean separate() {
        // The second bound leaves a line of switches as it is.
        double gap = LEAST_GAP_SHARE * Math.max(Math.sqrt(width() * height() / x.length), 1.0 / x.length);
        boolean moved = false;
        for (int a = 0; a < x.length; a++) {
            for (int b = a + 1; b < x.length; b++) {
                double dx = x[b] - x[a];
                double dy = y[b] - y[a];
                if (dx * dx + dy * dy < 0.9 * gap * gap) {
                    double angle = dx == 0 && dy == 0 ? GOLDEN_ANGLE * b : Math.atan2(dy, dx);
                    double push = (gap - Math.hypot(dx, dy)) / 2;
                    x[a] -= push * Math.cos(angle);
                    y[a] -= push * Math.sin(angle);
                    x[b] += push * Math.cos(angle);
                    y[b] += push * Math.sin(angle);
                    moved = true;
                }
            }
        }
        return moved;
    }
}
