package org.pathwise.cli.bench;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pathwise.cli.lab.Packet;

/** The packets that were sent during a stretch of time. */
record Window(double startSeconds, double endSeconds, List<Packet> packets) {
    private static final double STEP_SECONDS = 0.25;
    private static final double GLANCE_SECONDS = 0.5;
    private static final int GLANCES = 4;

    static Window of(List<Packet> packets, double startSeconds, double endSeconds) {
        return new Window(
                startSeconds,
                endSeconds,
                packets.stream()
                        .filter(packet -> packet.sentSeconds() >= startSeconds && packet.sentSeconds() < endSeconds)
                        .toList());
    }

    Window secondHalf() {
        return of(packets, (startSeconds + endSeconds) / 2, endSeconds);
    }

    double lossPercent() {
        return 100.0 * packets.stream().filter(packet -> !packet.arrived()).count() / packets.size();
    }

    double meanDelayMs() {
        return 1000
                * packets.stream()
                        .filter(Packet::arrived)
                        .mapToDouble(Packet::delaySeconds)
                        .average()
                        .orElse(Double.NaN);
    }

    /** How long until two seconds begin of which every half second is calm; NaN if they never do. */
    double secondsToSettle(Predicate<Window> calm) {
        for (int step = 0; startSeconds + step * STEP_SECONDS + GLANCES * GLANCE_SECONDS <= endSeconds; step++) {
            double from = startSeconds + step * STEP_SECONDS;
            if (IntStream.range(0, GLANCES)
                    .mapToObj(
                            glance -> of(packets, from + glance * GLANCE_SECONDS, from + (glance + 1) * GLANCE_SECONDS))
                    .allMatch(calm)) {
                return step * STEP_SECONDS;
            }
        }
        return Double.NaN;
    }
}
