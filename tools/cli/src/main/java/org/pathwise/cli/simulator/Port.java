package org.pathwise.cli.simulator;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A FIFO queue, and the shaper that empties it.
 *
 * <p>The shaper is a token bucket that may go into debt for one packet, like Linux's htb: it sends whenever the work
 * that it has sent and not yet paid for is within its burst. With no burst it is a plain transmitter.
 */
final class Port {
    final int id;
    private final int limitPackets;
    private @Nullable Frame head;
    private @Nullable Frame tail;
    private int length;
    private long paidUntilNs = -Clock.NEVER;
    private long readyNs = -Clock.NEVER;
    private long serviceNs;

    Port(int id, int limitPackets) {
        this.id = id;
        this.limitPackets = limitPackets;
    }

    int length() {
        return length;
    }

    boolean isFull() {
        return length >= limitPackets;
    }

    /** When the shaper lets the next frame go. */
    long readyNs() {
        return readyNs;
    }

    /** How long a frame that came now would wait, if those before it are like the last one sent. */
    long waitNs(long nowNs) {
        return Math.max(0, readyNs - nowNs) + length * serviceNs;
    }

    void charge(long nowNs, long frameNs, long burstNs) {
        serviceNs = frameNs;
        paidUntilNs = Math.max(paidUntilNs, nowNs) + frameNs;
        readyNs = paidUntilNs - burstNs;
    }

    void add(Frame frame) {
        frame.next = null;
        if (length++ == 0 || tail == null) {
            head = frame;
        } else {
            tail.next = frame;
        }
        tail = frame;
    }

    Frame remove() {
        Frame first = Objects.requireNonNull(head);
        head = first.next;
        length--;
        return first;
    }
}
