package org.pathwise.routing.telemetry;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;

/** A FIFO port with Poisson traffic, in steps of a millisecond, measured five times a second as the app does. */
final class ModelLink {
    static final int PACKET_BYTES = 1250;
    private static final int ROUND_MS = 200;

    double capacityBps = 1e6;
    double offeredBps;
    double propagationMs = 5;
    double noiseMs = 0.3;
    int queuePackets = 50;
    double wireLoss;
    boolean hasQueueStatistics = true;
    boolean nearEndAnswers = true;
    boolean farEndAnswers = true;

    private final LinkMeter meter;
    private final SplittableRandom random;
    private final Queue<double[]> probes = new ArrayDeque<>();
    private long nowMs;
    private long nextRoundMs;
    private double nextArrivalMs;
    private int queued;
    private double headBitsSent;
    private long sent;
    private long received;
    private long dropped;

    ModelLink(LinkMeter meter, long seed) {
        this.meter = meter;
        random = new SplittableRandom(seed);
        meter.setCapacity(0, 1e10);
    }

    void run(double seconds) {
        for (long end = nowMs + Math.round(seconds * 1000); nowMs < end; nowMs++) {
            carryTraffic();
            while (!probes.isEmpty() && probes.peek()[0] <= nowMs) {
                double[] probe = probes.remove();
                if (farEndAnswers) {
                    meter.probeArrived((long) probe[1], probe[2], nowMs / 1e3);
                }
            }
            if (nowMs >= nextRoundMs) {
                nextRoundMs += ROUND_MS + random.nextInt(-5, 6);
                measure(nowMs / 1e3);
            }
        }
    }

    void resetCounters() {
        sent = 0;
        received = 0;
        dropped = 0;
    }

    private void carryTraffic() {
        nextArrivalMs = offeredBps > 0 ? nextArrivalMs : nowMs + 1;
        while (nextArrivalMs <= nowMs) {
            nextArrivalMs -= Math.log(1 - random.nextDouble()) * PACKET_BYTES * 8e3 / offeredBps;
            if (queued < queuePackets) {
                queued++;
            } else {
                dropped++;
            }
        }
        headBitsSent += capacityBps / 1000;
        for (; queued > 0 && headBitsSent >= PACKET_BYTES * 8; queued--) {
            headBitsSent -= PACKET_BYTES * 8;
            sent++;
            received += random.nextDouble() < wireLoss ? 0 : 1;
        }
        headBitsSent = queued > 0 ? headBitsSent : 0;
    }

    private void measure(double nowSeconds) {
        long sequence = meter.probeSent();
        if (nearEndAnswers) {
            meter.portSent(sent * PACKET_BYTES, sent, nowSeconds, nowSeconds);
            if (hasQueueStatistics) {
                meter.queueDropped(dropped, nowSeconds);
            }
            if (queued < queuePackets && random.nextDouble() >= wireLoss) {
                double transitMs = propagationMs + (queued * PACKET_BYTES * 8 - headBitsSent) * 1000 / capacityBps;
                double errorMs = noiseMs * (2 * random.nextDouble() - 1);
                probes.add(new double[] {nowMs + transitMs, (double) sequence, transitMs + errorMs});
            }
        }
        if (farEndAnswers) {
            meter.portReceived(received, nowSeconds);
        }
    }
}
