package org.pathwise.routing.mindelay;

import java.util.Arrays;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Snapshot;

/**
 * The delay that a link causes as a function of its load: a fixed part, and the wait in an M/D/1 queue.
 *
 * <p>A cost is rate × delay, in bit/s × ms, so the sum over all links is the mean delay times the total demand.
 */
final class DelayModel {
    /** Beyond this utilisation the curve goes on as a parabola, so that an overload has a finite cost to descend. */
    private static final double KNEE = 0.99;

    /** Probes cannot tell shorter links apart, and each switch takes some time too. */
    private static final double LEAST_HOP_MS = 1;

    /**
     * A packet is taken to need at least this share of the typical hop's delay. On fast, long links the true optimum lies
     * so near to 100% that any error of measurement would overflow them.
     */
    private static final double LEAST_SERVICE_SHARE = 0.05;

    private final double[] fixedMs;
    private final double[] serviceMs;
    private final double[] capacityBps;
    private final double typicalHopMs;

    DelayModel(Snapshot snapshot, Settings settings) {
        int links = snapshot.network().linkCount();
        fixedMs = new double[links];
        serviceMs = new double[links];
        capacityBps = new double[links];
        Arrays.setAll(fixedMs, l -> Math.max(LEAST_HOP_MS, LinkCostModel.fixedCostMs(snapshot.link(l), settings)));
        double[] sorted =
                Arrays.stream(fixedMs).filter(Double::isFinite).sorted().toArray();
        typicalHopMs = sorted.length == 0 ? LEAST_HOP_MS : sorted[sorted.length / 2];
        int packetBytes = settings.get(LinkCostModel.PACKET_BYTES);
        double weight = settings.get(LinkCostModel.DELAY_WEIGHT);
        for (int link = 0; link < links; link++) {
            capacityBps[link] = snapshot.up(link) ? snapshot.link(link).capacityBps() : Double.POSITIVE_INFINITY;
            double packetMs = snapshot.up(link) ? snapshot.link(link).transmissionMs(packetBytes) : 0;
            serviceMs[link] = weight * Math.max(packetMs, LEAST_SERVICE_SHARE * typicalHopMs);
        }
    }

    boolean up(int link) {
        return fixedMs[link] < Double.POSITIVE_INFINITY;
    }

    double capacityBps(int link) {
        return capacityBps[link];
    }

    double typicalHopMs() {
        return typicalHopMs;
    }

    double cost(int link, double loadBps) {
        return up(link) ? loadBps * fixedMs[link] + queueCost(link, loadBps) : 0;
    }

    double cost(double[] loadsBps) {
        double sum = 0;
        for (int link = 0; link < loadsBps.length; link++) {
            sum += cost(link, loadsBps[link]);
        }
        return sum;
    }

    /** The part of the cost that is waiting. */
    double queueCost(int link, double loadBps) {
        double utilisation = Math.max(0, loadBps) / capacityBps[link];
        double below = Math.min(utilisation, KNEE);
        double beyond = utilisation - below;
        double busy = 1 / (1 - below);
        double shape = below * below * busy + beyond * (busy * busy - 1) + beyond * beyond * busy * busy * busy;
        return up(link) ? serviceMs[link] * capacityBps[link] / 2 * shape : 0;
    }

    /** The derivative of the cost: what one more packet suffers, and what it makes all the others suffer. */
    double marginalMs(int link, double loadBps) {
        double utilisation = Math.max(0, loadBps) / capacityBps[link];
        double below = Math.min(utilisation, KNEE);
        double busy = 1 / (1 - below);
        return fixedMs[link] + serviceMs[link] * ((busy * busy - 1) / 2 + (utilisation - below) * busy * busy * busy);
    }

    /** The derivative of the marginal delay. */
    double curvature(int link, double loadBps) {
        double busy = 1 / (1 - Math.min(Math.max(0, loadBps) / capacityBps[link], KNEE));
        return serviceMs[link] / capacityBps[link] * busy * busy * busy;
    }
}
