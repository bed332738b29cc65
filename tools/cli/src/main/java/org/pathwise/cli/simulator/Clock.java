package org.pathwise.cli.simulator;

import java.util.PriorityQueue;

/** Simulated time, which is 0 when traffic starts, and the actions that wait for it. Ties run in the order set. */
final class Clock {
    /** Later than any run, and yet far from overflow. */
    static final long NEVER = Long.MAX_VALUE / 4;

    private record Timer(long timeNs, long order, Runnable action) implements Comparable<Timer> {
        @Override
        public int compareTo(Timer other) {
            return timeNs != other.timeNs ? Long.compare(timeNs, other.timeNs) : Long.compare(order, other.order);
        }
    }

    private final PriorityQueue<Timer> timers = new PriorityQueue<>();
    private long nowNs;
    private long nextTimerNs = NEVER;
    private long timersSet;

    Clock(double startSeconds) {
        nowNs = toNs(startSeconds);
    }

    static long toNs(double seconds) {
        return Math.min(NEVER, Math.round(seconds * 1e9));
    }

    long nowNs() {
        return nowNs;
    }

    double nowSeconds() {
        return nowNs / 1e9;
    }

    void advanceTo(long timeNs) {
        nowNs = timeNs;
    }

    void at(double seconds, Runnable action) {
        timers.add(new Timer(Math.max(nowNs, toNs(seconds)), timersSet++, action));
        nextTimerNs = timers.element().timeNs;
    }

    void after(double seconds, Runnable action) {
        at(nowSeconds() + seconds, action);
    }

    void every(double periodSeconds, double firstAfterSeconds, Runnable action) {
        after(firstAfterSeconds, () -> {
            action.run();
            every(periodSeconds, periodSeconds, action);
        });
    }

    long nextTimerNs() {
        return nextTimerNs;
    }

    void runNextTimer() {
        Timer timer = timers.remove();
        nextTimerNs = timers.isEmpty() ? NEVER : timers.element().timeNs;
        timer.action.run();
    }
}
