package org.pathwise.routing.telemetry;

/**
 * The recent share of packets lost. Queue statistics count overflow exactly; lost probes, a much coarser sample, stand
 * for whatever loss those do not explain.
 */
final class Loss {
    private static final double COUNTER_MEMORY_SECONDS = 0.5;
    private static final double PROBE_WEIGHT = 1.0 / 16;
    private static final double DROPPING_SECONDS = 0.4;

    /** A gap in the probes shows only when the next one has waited its way through the full queue. */
    private static final double EXPLAINED_SECONDS = 2;

    /** What fades below this is reported as no loss at all. */
    private static final double NEGLIGIBLE = 1e-3;

    private double recentSent;
    private double recentDropped;
    private double fadedSeconds = Double.NEGATIVE_INFINITY;
    private double probeLossRatio;
    private double lastDropSeconds = Double.NEGATIVE_INFINITY;

    void sent(long packets, double nowSeconds) {
        fade(nowSeconds);
        recentSent += packets;
    }

    void dropped(long packets, double nowSeconds) {
        fade(nowSeconds);
        recentDropped += packets;
        lastDropSeconds = nowSeconds;
    }

    /** Takes a probe that arrived after {@code missing} others that did not. */
    void probes(long missing, double nowSeconds) {
        if (nowSeconds - lastDropSeconds > EXPLAINED_SECONDS) {
            probeLossRatio = 1 - (1 - probeLossRatio) * Math.pow(1 - PROBE_WEIGHT, (double) missing);
        }
        probeLossRatio *= 1 - PROBE_WEIGHT;
    }

    boolean isDropping(double nowSeconds) {
        return nowSeconds - lastDropSeconds <= DROPPING_SECONDS;
    }

    void forget() {
        recentDropped = 0;
        probeLossRatio = 0;
    }

    double ratio() {
        double overflowRatio = recentDropped / Math.max(1, recentDropped + recentSent);
        double ratio = 1 - (1 - overflowRatio) * (1 - probeLossRatio);
        return ratio < NEGLIGIBLE ? 0 : ratio;
    }

    private void fade(double nowSeconds) {
        double kept = Math.exp(Math.min(0, fadedSeconds - nowSeconds) / COUNTER_MEMORY_SECONDS);
        recentSent *= kept;
        recentDropped *= kept;
        fadedSeconds = nowSeconds;
    }
}
