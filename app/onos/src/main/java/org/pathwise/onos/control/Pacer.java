package org.pathwise.onos.control;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Spaces the steps of one thread. A late step is never made up for, so there can be no backlog. */
public final class Pacer {
    /** What a thread does in one turn. */
    public interface Work {
        void run() throws InterruptedException;
    }

    private final Semaphore wakeUps = new Semaphore(0);
    private long startedNanos = System.nanoTime();

    /** Any thread may bring the next step forward. */
    public void wake() {
        if (wakeUps.availablePermits() == 0) {
            wakeUps.release();
        }
    }

    /** Returns a period after the previous return, or when woken, but never without a short rest. */
    public void awaitTurn(long periodMs) throws InterruptedException {
        long periodNanos = TimeUnit.MILLISECONDS.toNanos(periodMs);
        TimeUnit.NANOSECONDS.sleep(Math.min(periodNanos / 10, TimeUnit.MILLISECONDS.toNanos(10)));
        if (wakeUps.tryAcquire(startedNanos + periodNanos - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            wakeUps.drainPermits();
        }
        startedNanos = System.nanoTime();
    }
}
