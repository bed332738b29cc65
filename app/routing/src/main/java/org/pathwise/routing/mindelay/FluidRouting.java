package org.pathwise.routing.mindelay;

import java.util.Arrays;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.Routes;

/** What {@code min-delay} aims at for known demands, when traffic can be divided at will, as in the linear program. */
public final class FluidRouting {
    private static final int MOST_ROUNDS = 2000;
    private static final double LEAST_SAVING_SHARE = 1e-3;
    private static final double TOLERANCE_HOPS = 0.02;

    private final Network network;
    private final DelayModel model;
    private final Bush[] bushes;

    public FluidRouting(Snapshot snapshot, Settings settings) {
        network = snapshot.network();
        model = new DelayModel(snapshot, settings);
        bushes = new Bush[network.nodeCount()];
        double[] idle = new double[network.linkCount()];
        Arrays.setAll(bushes, destination -> {
            int[] order = Routes.none(destination).repaired(snapshot).downstreamFirst(network);
            return new Bush(order, network.nodeCount(), idle);
        });
    }

    /**
     * Routes demands, starting from the splits of the previous call. Demands between unconnected nodes are left out.
     *
     * @param demandBps by source node, then destination node
     * @return the load on each link, in bit/s
     */
    public double[] route(double[][] demandBps) {
        double[] loadBps = new double[network.linkCount()];
        for (Bush bush : bushes) {
            pour(bush, demandBps);
            for (int link = 0; link < loadBps.length; link++) {
                loadBps[link] += bush.flowBps[link];
            }
        }
        MarginalDescent descent = new MarginalDescent(network, model, loadBps, TOLERANCE_HOPS * model.typicalHopMs());
        descent.descend(bushes, MOST_ROUNDS, LEAST_SAVING_SHARE);
        return descent.loadBps();
    }

    /** What the last call sent toward a destination over a link. */
    public double flowBps(int destination, int link) {
        return Math.max(0, bushes[destination].flowBps[link]);
    }

    private void pour(Bush bush, double[][] demandBps) {
        double[] arrivingBps = new double[network.nodeCount()];
        for (int place = bush.order.length - 1; place > 0; place--) {
            int node = bush.order[place];
            double leavingBps = arrivingBps[node] + demandBps[node][bush.destination()];
            double beforeBps = 0;
            int nearest = Network.NO_LINK;
            for (int link : network.outLinks(node)) {
                int rank = bush.rank[network.to(link)];
                if (rank >= place || !model.up(link) || bush.flowBps[link] < 0) {
                    bush.flowBps[link] = 0;
                }
                if (model.up(link) && (nearest == Network.NO_LINK || rank < bush.rank[network.to(nearest)])) {
                    nearest = link;
                }
                beforeBps += bush.flowBps[link];
            }
            for (int link : network.outLinks(node)) {
                double share = beforeBps > 0 ? bush.flowBps[link] / beforeBps : link == nearest ? 1 : 0;
                bush.flowBps[link] = share * leavingBps;
                arrivingBps[network.to(link)] += share * leavingBps;
            }
        }
    }
}
