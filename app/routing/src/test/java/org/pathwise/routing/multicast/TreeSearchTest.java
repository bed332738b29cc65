package org.pathwise.routing.multicast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.routing.multicast.TreeProblem.NO_BOUND;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

class TreeSearchTest {
    private static final Settings PLAIN = BuiltInModes.DEFAULTS.with("treeLocalSearch", "false");

    @ParameterizedTest
    @EnumSource
    void everyTreeIsValidWhateverTheCosts(TreeMode mode) {
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TreeProblem problem = awkward(TestNetworks.ringWithChords(random), random, NO_BOUND);
            Trees.assertValid(solve(mode, problem, seed % 2 == 0 ? PLAIN : BuiltInModes.DEFAULTS, 3, seed));
        }
    }

    @ParameterizedTest
    @CsvSource({"ACO, true", "ACO_NN, true", "ACO, false", "ACO_NN, false"})
    void aReceiverIsLateOnlyIfItsFastestPathIsAndThenGetsThatPath(TreeMode mode, String localSearch) {
        int late = 0;
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TreeProblem problem = awkward(TestNetworks.ringWithChords(random), random, random.nextInt(5, 40));
            MulticastTree tree = solve(mode, problem, PLAIN.with("treeLocalSearch", localSearch), 3, seed);
            Trees.assertValid(tree);
            ShortestPaths fastest = problem.pathsFromSource(problem.delaysMs);
            for (int receiver : problem.receivers) {
                assertThat(tree.delayMs(receiver))
                        .isLessThanOrEqualTo(Math.max(problem.delayBoundMs, fastest.distance(receiver)));
            }
            late += tree.late().length;
        }
        assertThat(late).isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = {"ACO", "ACO_NN"})
    void smallTreesCostWhatBruteForceFinds(TreeMode mode) {
        int compared = 0;
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TreeProblem problem = awkward(small(random), random, seed % 2 == 0 ? NO_BOUND : random.nextInt(8, 20));
            double optimum = Trees.cheapestByBruteForce(problem);
            if (Double.isFinite(optimum)) {
                assertThat(solve(mode, problem, BuiltInModes.DEFAULTS, 60, seed).cost())
                        .as("seed %d", seed)
                        .isEqualTo(optimum);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void theNeuronsLeadTheFirstAntsToCheaperTrees() {
        double plain = 0;
        double guided = 0;
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network.Builder graph = Network.builder(80);
            for (int cable = 0; cable < 200; cable++) {
                graph.addCable(cable % 80, (cable + (cable < 80 ? 1 : random.nextInt(1, 80))) % 80);
            }
            int[] weights = random.ints(200, 1, 11).toArray();
            double[] costs = new double[400];
            Arrays.setAll(costs, link -> weights[link / 2]);
            TreeProblem problem = new TreeProblem(
                    graph.build(), costs, costs, 0, random.ints(20, 0, 80).toArray(), NO_BOUND);
            plain += solve(TreeMode.ACO, problem, PLAIN, 1, seed).cost();
            guided += solve(TreeMode.ACO_NN, problem, PLAIN, 1, seed).cost();
        }
        assertThat(guided).isLessThan(0.99 * plain);
    }

    @Test
    void theBaselineTakesEachReceiversOwnShortestPath() {
        double[] costs = {5, 5, 5, 5, 1, 1};
        TreeProblem problem =
                new TreeProblem(TestNetworks.of(3, 0, 1, 0, 2, 1, 2), costs, costs, 0, new int[] {1, 2}, NO_BOUND);

        assertThat(solve(TreeMode.SHORTEST_PATH, problem, PLAIN, 1, 1).cost()).isEqualTo(10);
        assertThat(solve(TreeMode.ACO_NN, problem, PLAIN, 1, 1).cost()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"min-delay, auto, ACO_NN", "aco, auto, ACO", "shortest-path, auto, SHORTEST_PATH", "aco-nn, aco, ACO"})
    void treesFollowTheModeUnlessTheyAreChosen(String mode, String choice, TreeMode expected) {
        assertThat(TreeMode.of(BuiltInModes.DEFAULTS.withMode(mode).with("treeMode", choice)))
                .isEqualTo(expected);
    }

    private static MulticastTree solve(
            TreeMode mode, TreeProblem problem, Settings settings, int iterations, int seed) {
        TreeSearch search = mode.search(problem, settings, new SplittableRandom(seed));
        for (int i = 0; i < iterations; i++) {
            search.iterate();
        }
        return search.best();
    }

    /** Some links are free, some are down, and in half of the problems the two directions differ. */
    private static TreeProblem awkward(Network network, SplittableRandom random, double boundMs) {
        boolean symmetric = random.nextBoolean();
        double[] costs = new double[network.linkCount()];
        for (int link = 0; link < costs.length; link++) {
            boolean mirrored = symmetric && network.reverse(link) == link - 1 && link > 0;
            costs[link] = mirrored ? costs[link - 1] : random.nextInt(15) == 0 ? NO_BOUND : random.nextInt(10);
        }
        double[] delaysMs = random.ints(costs.length, 1, 8).asDoubleStream().toArray();
        int nodes = network.nodeCount();
        int[] receivers = random.ints(random.nextInt(nodes), 0, nodes).toArray();
        return new TreeProblem(network, costs, delaysMs, random.nextInt(nodes), receivers, boundMs);
    }

    /** It has parallel and one-way links. */
    private static Network small(SplittableRandom random) {
        int nodes = random.nextInt(4, 8);
        Network.Builder network = Network.builder(nodes);
        for (int cable = 0; cable < nodes + 4; cable++) {
            network.addCable(cable % nodes, (cable + (cable < nodes ? 1 : random.nextInt(1, nodes))) % nodes);
        }
        network.addLink(0, 2);
        return network.build();
    }
}
