package org.pathwise.routing.mindelay;

import java.util.stream.IntStream;

/**
 * Decides which destinations a step searches: none while nothing is new, and in a large network a few at a time, which
 * bounds the work of a step.
 */
final class Agenda {
    /** Destinations × switches. Networks of up to 100 switches are searched whole. */
    private static final int PAIRS_PER_STEP = 10_000;

    /** A link's load or capacity is news when it has moved by this share of the room that the link had left. */
    private static final double NEWS_SHARE = 0.1;

    private static final double LEAST_ROOM = 0.05;

    /** Settings, delays and waiting times change without any news. */
    private static final double LONGEST_REST_SECONDS = 1;

    private final int nodeCount;
    private final double[] utilisation;
    private int next;
    private int owed;
    private double searchedSeconds = Double.NEGATIVE_INFINITY;

    Agenda(int nodeCount, int linkCount) {
        this.nodeCount = nodeCount;
        utilisation = new double[linkCount];
    }

    /** Every destination is to be searched again. */
    void reopen() {
        owed = nodeCount;
    }

    int[] due(DelayModel model, double[] loadBps, double nowSeconds) {
        if (nowSeconds - searchedSeconds >= LONGEST_REST_SECONDS || isNews(model, loadBps)) {
            reopen();
        }
        if (owed <= 0) {
            return new int[0];
        }
        for (int link = 0; link < utilisation.length; link++) {
            utilisation[link] = loadBps[link] / model.capacityBps(link);
        }
        searchedSeconds = nowSeconds;
        int first = next;
        int count = Math.min(nodeCount, Math.max(1, PAIRS_PER_STEP / nodeCount));
        next = (next + count) % nodeCount;
        owed -= count;
        return IntStream.range(first, first + count)
                .map(turn -> turn % nodeCount)
                .toArray();
    }

    private boolean isNews(DelayModel model, double[] loadBps) {
        return IntStream.range(0, utilisation.length)
                .anyMatch(link -> Math.abs(loadBps[link] / model.capacityBps(link) - utilisation[link])
                        > NEWS_SHARE * Math.max(LEAST_ROOM, 1 - utilisation[link]));
    }
}
