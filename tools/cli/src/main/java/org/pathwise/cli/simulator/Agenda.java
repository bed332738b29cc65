package org.pathwise.cli.simulator;

import java.util.Arrays;

/**
 * Pending events, earliest first: a binary heap of times, each with a number that says what happens.
 *
 * <p>Most events schedule another, so the hole that {@link #take} leaves at the root stays open for the next
 * {@link #add} to fill. That makes one pass through the heap instead of two.
 */
final class Agenda {
    private long[] timesNs = new long[256];
    private int[] events = new int[256];
    private int size;
    private boolean rootTaken;

    void add(long timeNs, int event) {
        if (rootTaken) {
            rootTaken = false;
            fillRoot(timeNs, event);
            return;
        }
        if (size + 2 >= timesNs.length) {
            timesNs = Arrays.copyOf(timesNs, 2 * timesNs.length);
            events = Arrays.copyOf(events, 2 * events.length);
        }
        rise(++size, timeNs, event);
    }

    /** When the earliest event is due, or {@link Clock#NEVER} if there is none. */
    long nextTimeNs() {
        if (rootTaken) {
            rootTaken = false;
            size--;
            fillRoot(timesNs[size + 1], events[size + 1]);
        }
        return size == 0 ? Clock.NEVER : timesNs[1];
    }

    /** Removes the event whose time {@link #nextTimeNs} has just returned. */
    int take() {
        rootTaken = true;
        return events[1];
    }

    /** New events mostly belong near the leaves, so the hole sinks all the way, without a branch to mispredict. */
    private void fillRoot(long timeNs, int event) {
        long[] times = timesNs;
        times[size + 1] = Clock.NEVER;
        int hole = 1;
        for (int child = 2; child <= size; child = 2 * hole) {
            child += (int) ((times[child + 1] - times[child]) >>> 63);
            times[hole] = times[child];
            events[hole] = events[child];
            hole = child;
        }
        rise(hole, timeNs, event);
    }

    private void rise(int start, long timeNs, int event) {
        int hole = start;
        while (hole > 1 && timesNs[hole >> 1] > timeNs) {
            timesNs[hole] = timesNs[hole >> 1];
            events[hole] = events[hole >> 1];
            hole >>= 1;
        }
        timesNs[hole] = timeNs;
        events[hole] = event;
    }
}
