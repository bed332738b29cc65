package org.pathwise.cli.lab;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and holds the JVM's exit until this is closed, so that results get written. */
public final class Interruption implements AutoCloseable {
    private static final int GRACE_SECONDS = 90;

    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean requested;
    private volatile Runnable stop = () -> {};

    public Interruption() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait, "ctrl-c"));
    }

    public boolean requested() {
        return requested;
    }

    /** Replaces the earlier action. It runs at once if the request has come already. */
    void onRequest(Runnable action) {
        stop = action;
        if (requested) {
            action.run();
        }
    }

    @Override
    public void close() {
        closed.countDown();
    }

    private void stopAndWait() {
        requested = true;
        stop.run();
        try {
            closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
