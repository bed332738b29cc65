package org.pathwise.routing.learners;

import java.util.Arrays;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.network.Network;

/**
 * Distributed Bellman-Ford: distance vectors over measured delay.
 *
 * <p>In each round every node hears what its neighbours advertised in the round before, so news travels one hop a
 * round. Packets teach it nothing. A round costs O(links) for each destination.
 */
public final class BellmanFord implements Learner {
    public static final LearningMode MODE = new LearningMode(
            "bellman-ford", "Distance vectors over measured delay", (network, random) -> new BellmanFord(network));

    private final Network network;

    /** By destination and node. They start at 0, so that a packet has a way on before the first news arrives. */
    private final double[][] advertisedMs;

    private final double[] nextMs;

    public BellmanFord(Network network) {
        this.network = network;
        advertisedMs = new double[network.nodeCount()][network.nodeCount()];
        nextMs = new double[network.nodeCount()];
    }

    /** D(x) = min over neighbours y of cost(x, y) + D(y). */
    @Override
    public void round(int destination, LinkCosts costs) {
        Arrays.fill(nextMs, Double.POSITIVE_INFINITY);
        for (int link = 0; link < network.linkCount(); link++) {
            int x = network.from(link);
            nextMs[x] = Math.min(nextMs[x], value(destination, link, costs));
        }
        nextMs[destination] = 0;
        System.arraycopy(nextMs, 0, advertisedMs[destination], 0, nextMs.length);
    }

    @Override
    public int forward(Packet packet, LinkCosts costs) {
        return bestLink(packet.node(), packet.destination(), costs);
    }

    @Override
    public int bestLink(int node, int destination, LinkCosts costs) {
        return NodeValues.greedyLink(network, node, advertisedMs[destination], 1, costs);
    }

    @Override
    public double value(int destination, int link, LinkCosts costs) {
        return costs.of(link) + advertisedMs[destination][network.to(link)];
    }
}
