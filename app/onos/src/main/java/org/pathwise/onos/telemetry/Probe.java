package org.pathwise.onos.telemetry;

/**
 * What a probe frame carries. A probe either crosses one link, or is a reference: the switch hands it straight back,
 * so that it times the control channel alone.
 */
final class Probe {
    private final int subject;
    private final long sequence;
    private final long sentNanos;

    /** {@code subject} is a link's number, or the complement of a switch's. */
    Probe(int subject, long sequence, long sentNanos) {
        this.subject = subject;
        this.sequence = sequence;
        this.sentNanos = sentNanos;
    }

    static Probe reference(int node, long sentNanos) {
        return new Probe(~node, 0, sentNanos);
    }

    boolean isReference() {
        return subject < 0;
    }

    /** The switch of a reference. */
    int node() {
        return ~subject;
    }

    int subject() {
        return subject;
    }

    long sequence() {
        return sequence;
    }

    long sentNanos() {
        return sentNanos;
    }
}
