package org.pathwise.routing.loop;

import java.util.Arrays;
import java.util.List;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;

/**
 * Turns measurements into one smoothed cost for each link, in ms.
 *
 * <p>With the default weights the cost is TD-Routing's reinforcement: link + bandwidth + queue delay.
 */
public final class LinkCostModel {
    public static final Parameter<Double> SMOOTHING_SECONDS = Parameter.number(
            "smoothingSeconds", 0.25, 0, 600, "The time constant with which link costs follow the measurements");
    public static final Parameter<Integer> PACKET_BYTES = Parameter.integer(
            "packetBytes", 1250, 64, 65_535, "The packet size for which a link's bandwidth delay is reckoned");
    public static final Parameter<Double> DISTANCE_WEIGHT = weight("distance", 1, "propagation delay");
    public static final Parameter<Double> BANDWIDTH_WEIGHT = weight("bandwidth", 1, "the time to send a packet");
    public static final Parameter<Double> DELAY_WEIGHT = weight("delay", 1, "queueing delay");
    public static final Parameter<Double> HOP_WEIGHT = weight("hop", 0, "a hop, counted as 1 ms,");
    public static final Parameter<Double> LOSS_WEIGHT = weight("loss", 0, "loss, with 1% counted as 1 ms,");

    public static final List<Parameter<?>> PARAMETERS = List.of(
            SMOOTHING_SECONDS, PACKET_BYTES, DISTANCE_WEIGHT, BANDWIDTH_WEIGHT, DELAY_WEIGHT, HOP_WEIGHT, LOSS_WEIGHT);

    /** Learners and the proof of loop freedom need positive costs. */
    private static final double LEAST_COST_MS = 0.001;

    private double[] costsMs = new double[0];

    private static Parameter<Double> weight(String name, double defaultValue, String what) {
        return Parameter.number(name + "Weight", defaultValue, 0, 1000, "The weight of " + what + " in a link's cost");
    }

    /** Returns a new array each time, so that other threads may keep the last one. */
    public double[] update(Snapshot snapshot, Settings settings, double elapsedSeconds) {
        double smoothingSeconds = settings.get(SMOOTHING_SECONDS);
        double memory = smoothingSeconds == 0 ? 0 : Math.exp(-elapsedSeconds / smoothingSeconds);
        double[] before = costsMs;
        costsMs = new double[snapshot.network().linkCount()];
        Arrays.setAll(costsMs, link -> {
            double nowMs = costMs(snapshot.link(link), settings);
            boolean continues = link < before.length && Double.isFinite(before[link]) && Double.isFinite(nowMs);
            return continues ? nowMs + memory * (before[link] - nowMs) : nowMs;
        });
        return costsMs;
    }

    /** The part of a link's cost that does not come from its queue; infinite while the link is down. */
    public static double fixedCostMs(LinkState link, Settings settings) {
        if (!link.up()) {
            return Double.POSITIVE_INFINITY;
        }
        return settings.get(DISTANCE_WEIGHT) * link.propagationMs()
                + settings.get(BANDWIDTH_WEIGHT) * link.transmissionMs(settings.get(PACKET_BYTES))
                + settings.get(HOP_WEIGHT)
                + settings.get(LOSS_WEIGHT) * 100 * link.lossRatio();
    }

    /** A link's cost by its latest measurements alone. */
    public static double costMs(LinkState link, Settings settings) {
        return Math.max(LEAST_COST_MS, fixedCostMs(link, settings) + settings.get(DELAY_WEIGHT) * link.queueMs());
    }
}
