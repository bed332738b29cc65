package org.pathwise.cli.simulator;

import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/**
 * An idealised Reno sender that always has data: slow start, then one more segment each round trip, and half the window
 * for each window with a loss. It learns of a loss one round trip later, so it never times out. Acknowledgements take
 * a fixed time and use no capacity.
 */
final class TcpConnection implements Frame.Sender {
    private static final double FIRST_WINDOW = 10;
    private static final double LEAST_WINDOW = 2;
    private static final double MOST_WINDOW = 4096;

    /** How often a connection that may not send looks whether it may again. */
    private static final double IDLE_SECONDS = 0.1;

    private final Clock clock;
    private final DoubleSupplier segmentsPerSecond;
    private final double acknowledgementSeconds;
    private final Consumer<TcpConnection> emitter;
    private double window = FIRST_WINDOW;
    private double slowStartUntil = MOST_WINDOW;
    private double roundTripSeconds = IDLE_SECONDS;
    private long lastCutNs = -Clock.NEVER;
    private long pacedUntilNs;
    private boolean waiting;
    private int unacknowledged;
    private long deliveredSegments;

    /**
     * @param segmentsPerSecond the most that it may send now: infinite for no limit, and 0 while it is not running
     * @param emitter puts one of its segments into the network
     */
    TcpConnection(
            Clock clock,
            DoubleSupplier segmentsPerSecond,
            double acknowledgementSeconds,
            Consumer<TcpConnection> emitter) {
        this.clock = clock;
        this.segmentsPerSecond = segmentsPerSecond;
        this.acknowledgementSeconds = acknowledgementSeconds;
        this.emitter = emitter;
    }

    /** The segments delivered since the last call. */
    long takeDelivered() {
        long count = deliveredSegments;
        deliveredSegments = 0;
        return count;
    }

    void send() {
        while (!waiting && unacknowledged + 1 <= window) {
            double limit = segmentsPerSecond.getAsDouble();
            if (limit == 0 || pacedUntilNs > clock.nowNs()) {
                waiting = true;
                clock.after(limit == 0 ? IDLE_SECONDS : (pacedUntilNs - clock.nowNs() + 1) / 1e9, () -> {
                    waiting = false;
                    send();
                });
            } else {
                pacedUntilNs = clock.nowNs() + Clock.toNs(1 / limit);
                unacknowledged++;
                emitter.accept(this);
            }
        }
    }

    @Override
    public void arrived(Frame frame) {
        deliveredSegments++;
        roundTripSeconds = (clock.nowNs() - frame.sentNs) / 1e9 + acknowledgementSeconds;
        clock.after(acknowledgementSeconds, () -> {
            if (!waiting) {
                window = Math.min(MOST_WINDOW, window + (window < slowStartUntil ? 1 : 1 / window));
            }
            unacknowledged--;
            send();
        });
    }

    @Override
    public void lost(Frame frame) {
        long sentNs = frame.sentNs;
        clock.after(roundTripSeconds, () -> {
            if (sentNs >= lastCutNs) {
                window = Math.max(LEAST_WINDOW, window / 2);
                slowStartUntil = window;
                lastCutNs = clock.nowNs();
            }
            unacknowledged--;
            send();
        });
    }
}
