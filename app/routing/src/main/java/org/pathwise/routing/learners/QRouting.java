package org.pathwise.routing.learners;

import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;

/**
 * Q-Routing, from Boyan and Littman, "Packet Routing in Dynamically Changing Networks".
 *
 * <p>Each node x keeps Q<sub>x</sub>(d, y), its estimate of the delay to destination d through neighbour y. It sends
 * on the least, and corrects only that one. So a link that once looked bad is not tried again until the others look
 * worse, which is why Q-Routing keeps its detours after a jam has cleared. A hop costs O(degree).
 */
public final class QRouting implements Learner {
    public static final LearningMode MODE = new LearningMode(
            "q-routing", "Boyan and Littman's Q-Routing", (network, random) -> new QRouting(network), TdRouting.ALPHA);

    private final Network network;

    /** By destination and link. They start at 0, so that each link looks worth a first try. */
    private final double[][] estimatesMs;

    private double learningRate;

    public QRouting(Network network) {
        this.network = network;
        estimatesMs = new double[network.nodeCount()][network.linkCount()];
    }

    @Override
    public void configure(Settings settings) {
        learningRate = settings.get(TdRouting.ALPHA);
    }

    @Override
    public int forward(Packet packet, LinkCosts costs) {
        int d = packet.destination();
        int link = bestLink(packet.node(), d, costs);
        if (link != Network.NO_LINK) {
            double[] q = estimatesMs[d];
            // ΔQx(d, y) = η (q + s + t − Qx(d, y)), where the link's cost is the queueing and transmission, q + s.
            q[link] += learningRate * (costs.of(link) + remainingMs(link, d, costs) - q[link]);
        }
        return link;
    }

    @Override
    public int bestLink(int node, int destination, LinkCosts costs) {
        double[] q = estimatesMs[destination];
        int best = Network.NO_LINK;
        double leastMs = Double.POSITIVE_INFINITY;
        for (int link : network.outLinks(node)) {
            if (q[link] < leastMs && Double.isFinite(costs.of(link))) {
                leastMs = q[link];
                best = link;
            }
        }
        return best;
    }

    @Override
    public double value(int destination, int link, LinkCosts costs) {
        return estimatesMs[destination][link];
    }

    /** The neighbour's answer, t = min Qy(d, z). A neighbour with no way on makes the link worse at each try. */
    private double remainingMs(int link, int destination, LinkCosts costs) {
        int y = network.to(link);
        if (y == destination) {
            return 0;
        }
        int onward = bestLink(y, destination, costs);
        return estimatesMs[destination][onward == Network.NO_LINK ? link : onward];
    }
}
