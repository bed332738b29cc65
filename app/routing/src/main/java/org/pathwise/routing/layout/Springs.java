package org.pathwise.routing.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** Places nodes so that distances on paper follow hop counts, by stochastic gradient descent on the stress. */
final class Springs {
    private static final int ROUNDS = 30;
    private static final double LAST_STEP = 0.05;

    /** Bounds the work of a round. In a larger network, only some nodes are tied to all the others. */
    private static final int MOST_PAIRS = 600_000;

    private final Network network;
    private final double[] x;
    private final double[] y;
    private final boolean[] free;
    private final Random random = new Random(1);

    /** It writes to {@code x} and {@code y}, where either is NaN. */
    Springs(Network network, double[] x, double[] y) {
        this.network = network;
        this.x = x;
        this.y = y;
        free = new boolean[x.length];
        for (int node = 0; node < free.length; node++) {
            free[node] = !Double.isFinite(x[node]) || !Double.isFinite(y[node]);
        }
    }

    void placeMissing() {
        int[] fixed =
                IntStream.range(0, free.length).filter(node -> !free[node]).toArray();
        if (fixed.length == free.length) {
            return;
        }
        double hop = hopLength(fixed);
        List<Integer> anchors = new ArrayList<>();
        for (int node = 0; node < free.length; node++) {
            anchors.add(node);
            if (free[node]) {
                x[node] = (fixed.length == 0 ? 0 : x[fixed[0]]) + hop * random.nextDouble();
                y[node] = (fixed.length == 0 ? 0 : y[fixed[0]]) + hop * random.nextDouble();
            }
        }
        Collections.shuffle(anchors, random);
        relax(anchors.subList(0, Math.min(free.length, 1 + MOST_PAIRS / free.length)), hop);
        if (fixed.length == 0) {
            turnLongSideLevel();
        }
    }

    private void relax(List<Integer> anchors, double hop) {
        double[] ones = new double[network.linkCount()];
        Arrays.fill(ones, 1);
        ShortestPaths[] paths = new ShortestPaths[free.length];
        double farthest = 1;
        for (int anchor : anchors) {
            paths[anchor] = ShortestPaths.toward(anchor, network, ones);
            for (int node = 0; node < free.length; node++) {
                farthest = paths[anchor].reaches(node) ? Math.max(farthest, paths[anchor].distance(node)) : farthest;
            }
        }
        double firstStep = farthest * farthest;
        for (int round = 0; round < ROUNDS; round++) {
            double step = firstStep * Math.pow(LAST_STEP / firstStep, round / (ROUNDS - 1.0));
            Collections.shuffle(anchors, random);
            for (int anchor : anchors) {
                int first = random.nextInt(free.length);
                for (int i = 0; i < free.length; i++) {
                    int node = (first + i) % free.length;
                    double hops = paths[anchor].reaches(node) ? paths[anchor].distance(node) : 1 + 0.6 * farthest;
                    pull(anchor, node, hops * hop, Math.min(1, step / (hops * hops)));
                }
            }
            for (int link = 0; link < ones.length; link++) {
                pull(network.from(link), network.to(link), hop, Math.min(1, step));
            }
        }
    }

    private void pull(int a, int b, double length, double strength) {
        double dx = x[b] - x[a];
        double dy = y[b] - y[a];
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance == 0) {
            return;
        }
        double share = strength * (distance - length) / distance / 2;
        if (free[a]) {
            x[a] += share * dx;
            y[a] += share * dy;
        }
        if (free[b]) {
            x[b] -= share * dx;
            y[b] -= share * dy;
        }
    }

    /** The median length of the links that have both ends placed, or else the spacing of the placed nodes. */
    private double hopLength(int[] fixed) {
        double[] lengths = IntStream.range(0, network.linkCount())
                .filter(link -> !free[network.from(link)] && !free[network.to(link)])
                .mapToDouble(link -> distance(network.from(link), network.to(link)))
                .filter(length -> length > 0)
                .sorted()
                .toArray();
        double reach = Arrays.stream(fixed)
                .mapToDouble(node -> distance(fixed[0], node))
                .max()
                .orElse(0);
        return lengths.length > 0 ? lengths[lengths.length / 2] : reach > 0 ? reach / Math.sqrt(free.length) : 1;
    }

    private double distance(int a, int b) {
        return Math.hypot(x[b] - x[a], y[b] - y[a]);
    }

    /** Screens and pages are wider than high. */
    private void turnLongSideLevel() {
        double meanX = Arrays.stream(x).average().orElse(0);
        double meanY = Arrays.stream(y).average().orElse(0);
        double skew = 0;
        double stretch = 0;
        for (int node = 0; node < x.length; node++) {
            x[node] -= meanX;
            y[node] -= meanY;
            skew += 2 * x[node] * y[node];
            stretch += x[node] * x[node] - y[node] * y[node];
        }
        double angle = Math.atan2(skew, stretch) / 2;
        for (int node = 0; node < x.length; node++) {
            double along = x[node] * Math.cos(angle) + y[node] * Math.sin(angle);
            y[node] = y[node] * Math.cos(angle) - x[node] * Math.sin(angle);
            x[node] = along;
        }
    }
}
