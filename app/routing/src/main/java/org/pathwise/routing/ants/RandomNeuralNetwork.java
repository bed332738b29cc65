package org.pathwise.routing.ants;

import java.util.Arrays;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.network.Network;

/**
 * Gelenbe's random neural network, with one neuron for each node.
 *
 * <p>The terminals are held excited. A neuron excites the nodes that can send to it, with a weight w⁺ that is high where
 * the link is cheap, and inhibits all neurons alike with a weight w⁻. It fires at the rate r = Σ (w⁺ + w⁻), and is
 * excited with the probability q = λ⁺ / (r + λ⁻), where λ⁺ and λ⁻ are the rates at which the two signals reach it. So q
 * is high at nodes with cheap ways to the terminals.
 */
public final class RandomNeuralNetwork {
    /** The multiple of its weight toward which the neural global update draws a link of the best solution. */
    private static final double REINFORCED = 3;

    /** The sum of a neuron's w⁻, as a share of the mean sum of its w⁺. It sets how far excitation spreads. */
    private static final double INHIBITION = 0.5;

    private static final double SETTLED = 0.01;

    private final Network network;
    private final boolean[] terminal;
    private final double[] excitation;
    private final double[] weight;
    private final double[] gain;
    /** The sum of one neuron's w⁻. */
    private double inhibition;

    /** Each link's w⁺ and each neuron's r, worked out anew only after the weights have changed. */
    private final double[] strength;

    private final double[] firingRate;
    private boolean reweighted;

    public RandomNeuralNetwork(Network network, int... terminals) {
        this.network = network;
        terminal = new boolean[network.nodeCount()];
        excitation = new double[network.nodeCount()];
        weight = new double[network.linkCount()];
        gain = new double[network.linkCount()];
        Arrays.fill(gain, 1);
        strength = new double[network.linkCount()];
        firingRate = new double[network.nodeCount()];
        excite(terminals);
    }

    /** Holds these neurons excited from now on, and starts all others from rest. The weights stay. */
    public void excite(int... terminals) {
        Arrays.fill(terminal, false);
        Arrays.fill(excitation, 0);
        for (int node : terminals) {
            terminal[node] = true;
            excitation[node] = 1;
        }
    }

    /** The probability q that a node's neuron is excited. */
    public double excitation(int node) {
        return excitation[node];
    }

    /** Takes the weights from link costs, which must be positive. Their unit does not matter. */
    public void weigh(LinkCosts costs) {
        double total = 0;
        for (int link = 0; link < weight.length; link++) {
            weight[link] = 1 / costs.of(link);
            total += weight[link];
        }
        inhibition = total > 0 ? INHIBITION * total / terminal.length : 1;
        reweighted = true;
    }

    /** The neural global update among rival links, of which the best solution uses one, or {@code NO_LINK}. */
    public void reward(int[] rivals, int best, AntRules rules) {
        for (int link : rivals) {
            gain[link] += rules.globalDecay * ((link == best ? REINFORCED : 1) - gain[link]);
        }
        reweighted = true;
    }

    /** Solves for q, to within 1%. */
    public void settle() {
        boolean moving = true;
        for (int sweep = 0; moving && sweep < terminal.length; sweep++) {
            moving = sweep();
        }
    }

    /** Takes one step toward the solution, in O(links). Returns whether any q still moved by more than 1%. */
    public boolean sweep() {
        if (reweighted) {
            reweighted = false;
            Arrays.fill(firingRate, inhibition);
            for (int link = 0; link < strength.length; link++) {
                strength[link] = weight[link] * gain[link];
                firingRate[network.to(link)] += strength[link];
            }
        }
        double inhibitoryRate = 0;
        for (double q : excitation) {
            inhibitoryRate += q;
        }
        inhibitoryRate *= inhibition / terminal.length;
        boolean moving = false;
        for (int node = 0; node < terminal.length; node++) {
            if (terminal[node]) {
                continue;
            }
            double excitatoryRate = 0;
            for (int link : network.outLinks(node)) {
                excitatoryRate += excitation[network.to(link)] * strength[link];
            }
            double next = Math.min(1, excitatoryRate / (firingRate[node] + inhibitoryRate));
            moving |= Math.abs(next - excitation[node]) > SETTLED * next;
            excitation[node] = next;
        }
        return moving;
    }
}
