package org.pathwise.controller.openflow;

import java.util.concurrent.atomic.AtomicLong;

/** Transaction ids, from a range that apps counting up from zero do not reach. */
final class Xids {
    private static final long FIRST = 0xE000_0000L;
    private static final long COUNT = 0x1000_0000L;
    private static final AtomicLong ISSUED = new AtomicLong();

    private Xids() {}

    static long next() {
        return FIRST + ISSUED.getAndIncrement() % COUNT;
    }
}
