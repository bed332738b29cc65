package org.pathwise.routing.multicast;

import org.pathwise.routing.ants.AntRules;
import org.pathwise.routing.ants.RandomNeuralNetwork;
import org.pathwise.routing.network.Network;

/**
 * Couples the random neural network to the ants. It excites the receivers that are still waiting, and shows a link as
 * cheaper the more excited the node that it enters. An ant on its way from one receiver is thus drawn to nodes that lie
 * well for the next ones, which it could not otherwise know.
 */
final class NeuralGuide {
    /** What a fully excited node takes off the cost of entering it, in typical link costs. */
    private static final double DISCOUNT = 0.5;

    /** No discount goes below this share of a link's cost, and no weight counts a link as cheaper than this share. */
    private static final double LEAST_SHARE = 0.05;

    /** Excitation fades within a few links, so further sweeps cost time and change no choice. */
    private static final int SWEEPS = 3;

    private final TreeProblem problem;
    private final Network network;
    private final RandomNeuralNetwork neurons;
    private final double typicalCost;

    NeuralGuide(TreeProblem problem) {
        this.problem = problem;
        network = problem.network;
        typicalCost = problem.typicalCost();
        neurons = new RandomNeuralNetwork(network);
        neurons.weigh(link -> Math.max(LEAST_SHARE * typicalCost, problem.costs[link]));
    }

    /** Writes the link costs as an ant is to see them while these receivers wait. */
    void favourWaysPast(int[] waiting, double[] seenCosts) {
        neurons.excite(waiting);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            neurons.sweep();
        }
        for (int link = 0; link < seenCosts.length; link++) {
            double discount = DISCOUNT * typicalCost * neurons.excitation(network.to(link));
            seenCosts[link] = Math.max(LEAST_SHARE * problem.costs[link], problem.costs[link] - discount);
        }
    }

    /** The neural global update: excitation spreads more easily along the best tree. */
    void reward(MulticastTree best, AntRules rules) {
        for (int node = 0; node < network.nodeCount(); node++) {
            neurons.reward(network.inLinks(node), best.feed(node), rules);
        }
    }
}
