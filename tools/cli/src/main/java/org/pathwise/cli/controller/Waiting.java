package org.pathwise.cli.controller;

import java.io.IOException;
import java.time.Duration;

/** Polls for what ONOS does in the background. */
final class Waiting {
    private static final long PAUSE_MS = 100;

    interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    private Waiting() {}

    static void until(Condition condition, Duration patience, String failure) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - startNanos > patience.toNanos()) {
                throw new IOException("after " + patience.toSeconds() + " s, " + failure);
            }
            Thread.sleep(PAUSE_MS);
        }
    }
}
