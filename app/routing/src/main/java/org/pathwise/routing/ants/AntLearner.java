package org.pathwise.routing.ants;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;

/**
 * Unicast routing by an ant colony system: each packet is an ant, and each destination has a colony.
 *
 * <p>Every node remembers the first link of the best tour that ants have found from it. An ant that arrives retraces
 * its way; at each node its tour replaces the best one if it is cheaper, and the global update rewards the winner. Both
 * are priced at the costs of that moment, so a best tour that has become slow loses its place, and best tours never
 * form a loop.
 */
public final class AntLearner implements Learner {
    public static final Parameter<Double> SCOUTS = Parameter.number(
            "antScouts", 0.1, 0, 1, "The share of unicast ants that leave their source by a random link");

    /** Off by default: with the many ants that a controller sends, it would find every route by itself. */
    public static final Parameter<Boolean> LOCAL_SEARCH = Parameter.flag(
            "antLocalSearch", false, "Whether local search improves the first hop of each unicast ant's tour");

    public static final LearningMode ACO = mode("aco", "Ant colony system", false);
    public static final LearningMode ACO_NN =
            mode("aco-nn", "Ant colony system guided by a random neural network", true);

    /** How many of its last nodes an ant avoids. All of them would make a long walk quadratic. */
    private static final int TABU_HOPS = 16;

    private final Network network;
    private final SplittableRandom random;
    private final boolean neural;
    private final @Nullable Nest[] nests;
    private AntRules rules = AntRules.DEFAULTS;
    private double scouts = SCOUTS.defaultValue();
    private boolean localSearch = LOCAL_SEARCH.defaultValue();

    private AntLearner(Network network, SplittableRandom random, boolean neural) {
        this.network = network;
        this.random = random;
        this.neural = neural;
        nests = new Nest[network.nodeCount()];
    }

    private static LearningMode mode(String name, String description, boolean neural) {
        List<Parameter<?>> parameters = new ArrayList<>(AntRules.PARAMETERS);
        parameters.addAll(List.of(SCOUTS, LOCAL_SEARCH));
        return new LearningMode(
                name,
                description,
                (network, random) -> new AntLearner(network, random, neural),
                parameters.toArray(new Parameter<?>[0]));
    }

    @Override
    public void configure(Settings settings) {
        rules = new AntRules(settings::get);
        scouts = settings.get(SCOUTS);
        localSearch = settings.get(LOCAL_SEARCH);
    }

    @Override
    public int forward(Packet packet, LinkCosts costs) {
        Nest nest = nest(packet.destination(), costs);
        nest.think(costs);
        int[] links = network.outLinks(packet.node());
        // Ants that all follow one strong trail would never learn that another way has become better.
        if (packet.hops() == 0 && links.length > 0 && random.nextDouble() < scouts) {
            int link = links[random.nextInt(links.length)];
            if (costs.of(link) < Double.POSITIVE_INFINITY) {
                return link;
            }
        }
        for (int link : links) {
            if (!isTabu(network.to(link), packet)) {
                nest.offer(link, costs);
            }
        }
        int chosen = nest.colony.step(rules);
        return chosen == NO_LINK ? leaveDeadEnd(links, nest, costs) : chosen;
    }

    @Override
    public void delivered(Packet packet, LinkCosts costs) {
        Nest nest = nest(packet.destination(), costs);
        double tourCost = 0;
        for (int hop = packet.hops() - 1; hop >= 0; hop--) {
            int link = packet.link(hop);
            int node = network.from(link);
            tourCost += costs.of(link);
            if (link != nest.bestLinks[node]) {
                double bestCost = nest.bestTourCost(node, costs);
                if (tourCost < bestCost) {
                    nest.bestLinks[node] = link;
                } else {
                    tourCost = bestCost;
                }
            }
            if (localSearch && hop == 0) {
                nest.shorten(node, costs);
            }
            nest.reward(node);
        }
    }

    @Override
    public int bestLink(int node, int destination, LinkCosts costs) {
        Nest nest = nests[destination];
        int link = nest == null ? NO_LINK : nest.bestLinks[node];
        return link != NO_LINK && costs.of(link) < Double.POSITIVE_INFINITY ? link : NO_LINK;
    }

    @Override
    public double value(int destination, int link, LinkCosts costs) {
        Nest nest = nests[destination];
        return nest == null ? 1 : nest.colony.pheromone(link);
    }

    @Override
    public String valueName() {
        return "pheromone, from 1 (none) to 100";
    }

    private int leaveDeadEnd(int[] links, Nest nest, LinkCosts costs) {
        for (int link : links) {
            nest.offer(link, costs);
        }
        return nest.colony.step(rules);
    }

    private boolean isTabu(int node, Packet packet) {
        for (int hop = packet.hops() - 1; hop >= Math.max(0, packet.hops() - TABU_HOPS); hop--) {
            if (network.from(packet.link(hop)) == node) {
                return true;
            }
        }
        return false;
    }

    private Nest nest(int destination, LinkCosts costs) {
        Nest nest = nests[destination];
        if (nest == null) {
            nest = new Nest(destination, costs);
            nests[destination] = nest;
        }
        return nest;
    }

    /** What the ants know of the ways to one destination. */
    private final class Nest {
        private final int destination;
        private final Colony colony = new Colony(network.linkCount(), random);
        private final int[] bestLinks = new int[network.nodeCount()];
        private final @Nullable RandomNeuralNetwork neurons;
        private int hopsSinceSweep;

        Nest(int destination, LinkCosts costs) {
            this.destination = destination;
            Arrays.fill(bestLinks, NO_LINK);
            neurons = neural ? new RandomNeuralNetwork(network, destination) : null;
            if (neurons != null) {
                neurons.weigh(costs);
                neurons.settle();
            }
        }

        /** Keeps the neurons up with the costs, at a constant price for each hop. */
        void think(LinkCosts costs) {
            if (neurons != null && ++hopsSinceSweep >= network.linkCount()) {
                hopsSinceSweep = 0;
                neurons.weigh(costs);
                neurons.sweep();
            }
        }

        void offer(int link, LinkCosts costs) {
            double cost = costs.of(link);
            if (cost < Double.POSITIVE_INFINITY) {
                colony.offer(link, (neurons == null ? 1 : neurons.excitation(network.to(link))) / cost, rules);
            }
        }

        /** The local search: try each first link, and go on from its far end by the best tour known there. */
        void shorten(int node, LinkCosts costs) {
            int best = bestLinks[node];
            double least = Double.POSITIVE_INFINITY;
            for (int link : network.outLinks(node)) {
                double cost = costs.of(link) + bestTourCost(network.to(link), costs);
                if (cost < least) {
                    least = cost;
                    best = link;
                }
            }
            // A tour that comes back through this node costs more than the node's own, so the least never loops.
            bestLinks[node] = best;
        }

        void reward(int node) {
            colony.reward(network.outLinks(node), bestLinks[node], rules);
            if (neurons != null) {
                neurons.reward(network.outLinks(node), bestLinks[node], rules);
            }
        }

        double bestTourCost(int node, LinkCosts costs) {
            double cost = 0;
            for (int at = node; at != destination; at = network.to(bestLinks[at])) {
                if (bestLinks[at] == NO_LINK) {
                    return Double.POSITIVE_INFINITY;
                }
                cost += costs.of(bestLinks[at]);
            }
            return cost;
        }
    }
}
