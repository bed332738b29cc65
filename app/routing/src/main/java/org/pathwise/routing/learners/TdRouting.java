package org.pathwise.routing.learners;

import java.util.SplittableRandom;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;

/**
 * TD(λ)-Routing, from Túpac Valdivia, Vellasco and Pacheco, "An Adaptive Network Routing Strategy with Temporal
 * Differences". Equation numbers and one-letter names are that paper's.
 *
 * <p>Each node x keeps V<sub>d</sub>(x), its estimate of the delay to destination d. The paper leaves open whose
 * eligibility traces they are; here each packet carries its own, which is its path. A hop costs O(degree + trace).
 */
public final class TdRouting implements Learner {
    public static final Parameter<Double> ALPHA =
            Parameter.number("alpha", 0.7, 0.001, 1, "The learning rate of td and q-routing");
    public static final Parameter<Double> LAMBDA =
            Parameter.number("lambda", 0.2, 0, 1, "The share of a correction that td passes one hop further back");
    public static final Parameter<Double> GAMMA =
            Parameter.number("gamma", 1, 0.01, 1, "The discount that td applies to a neighbour's estimate");
    public static final Parameter<Double> EXPLORATION =
            Parameter.number("exploration", 0.001, 0, 1, "The share of hops that td chooses at random");

    public static final LearningMode MODE = new LearningMode(
            "td", "TD(λ)-Routing: temporal differences with traces", TdRouting::new, ALPHA, LAMBDA, GAMMA, EXPLORATION);

    /** The random first values lie below any real delay, so that a node not yet tried looks worth trying. */
    private static final double FIRST_VALUES_BELOW_MS = 0.001;

    /** Section 4.4: the value of a node that cannot route "becomes very high". */
    private static final double DEAD_END_MS = 1e9;

    private static final double NEGLIGIBLE_ELIGIBILITY = 0.005;

    private final Network network;
    private final SplittableRandom random;
    private final double[][] valuesMs;
    private double alpha;
    private double lambda;
    private double gamma;
    private double exploration;

    public TdRouting(Network network, SplittableRandom random) {
        this.network = network;
        this.random = random;
        valuesMs = new double[network.nodeCount()][];
        for (int d = 0; d < valuesMs.length; d++) {
            valuesMs[d] =
                    random.doubles(valuesMs.length, 0, FIRST_VALUES_BELOW_MS).toArray();
            valuesMs[d][d] = 0;
        }
    }

    @Override
    public void configure(Settings settings) {
        alpha = settings.get(ALPHA);
        lambda = settings.get(LAMBDA);
        gamma = settings.get(GAMMA);
        exploration = settings.get(EXPLORATION);
    }

    @Override
    public int forward(Packet packet, LinkCosts costs) {
        int x = packet.node();
        double[] v = valuesMs[packet.destination()];
        int link = bestLink(x, packet.destination(), costs);
        if (link == Network.NO_LINK) {
            v[x] = DEAD_END_MS;
            return link;
        }
        if (random.nextDouble() < exploration) {
            int[] links = network.outLinks(x);
            int tried = links[random.nextInt(links.length)];
            if (tried != link && Double.isFinite(costs.of(tried))) {
                packet.cutTrace(); // (4): a non-greedy selection sets e to 0.
                return tried;
            }
        }
        double r = costs.of(link); // (1)
        double delta = r + gamma * v[network.to(link)] - v[x]; // (2)
        v[x] += alpha * delta; // (3), with e = 1
        double e = gamma * lambda;
        for (int hop = packet.hops() - 1; hop >= packet.traceStart() && e > NEGLIGIBLE_ELIGIBILITY; hop--) {
            int visited = network.from(packet.link(hop));
            v[visited] = Math.max(0, Math.min(DEAD_END_MS, v[visited] + alpha * delta * e)); // (3)
            e *= gamma * lambda; // (4)
        }
        return link;
    }

    @Override
    public int bestLink(int node, int destination, LinkCosts costs) {
        return NodeValues.greedyLink(network, node, valuesMs[destination], gamma, costs);
    }

    @Override
    public double value(int destination, int link, LinkCosts costs) {
        return costs.of(link) + gamma * valuesMs[destination][network.to(link)];
    }
}
