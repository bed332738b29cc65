package org.pathwise.routing.ants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.VirtualPackets;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

class AntLearnerTest {
    private static final int MOST_ROUNDS = 2000;

    @ParameterizedTest
    @ValueSource(strings = {"aco", "aco-nn"})
    void findsDijkstrasPathsAndFindsThemAgainWhenCostsChangeOrALinkFails(String mode) {
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            Learner ants = ((LearningMode) BuiltInModes.ALL.named(mode)).learner(network, random);
            assertThat(roundsToShortestPaths(ants, network, costs(network, random)))
                    .isLessThan(MOST_ROUNDS);

            double[] changed = costs(network, random);
            assertThat(roundsToShortestPaths(ants, network, changed)).isLessThan(MOST_ROUNDS);

            changed[ants.bestLink(1, 0, link -> changed[link])] = Double.POSITIVE_INFINITY;
            assertThat(roundsToShortestPaths(ants, network, changed)).isLessThan(MOST_ROUNDS);
        }
    }

    @Test
    void withoutLocalSearchTheNeuralNetworkSavesRounds() {
        assertThat(totalRounds(AntLearner.ACO_NN)).isLessThan(totalRounds(AntLearner.ACO) / 2);
    }

    @Test
    void knowsNoWayUntilAnAntHasArrived() {
        Network network = TestNetworks.ringWithChords(new SplittableRandom(1));
        assertThat(AntLearner.ACO.learner(network, new SplittableRandom(1)).bestLink(1, 0, link -> 1))
                .isEqualTo(Network.NO_LINK);
    }

    private static int totalRounds(LearningMode mode) {
        int rounds = 0;
        for (int seed = 0; seed < 20; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            double[] costs = costs(network, random);
            Learner ants = mode.learner(network, random);
            rounds += roundsToShortestPaths(ants, network, costs);
        }
        return rounds;
    }

    private static double[] costs(Network network, SplittableRandom random) {
        return random.doubles(network.linkCount(), 1, 20).toArray();
    }

    private static int roundsToShortestPaths(Learner ants, Network network, double[] costs) {
        LinkCosts linkCosts = link -> costs[link];
        ShortestPaths paths = ShortestPaths.toward(0, network, costs);
        VirtualPackets packets = new VirtualPackets(network, ants);
        int[] nodes = IntStream.range(0, network.nodeCount()).toArray();
        int rounds = 0;
        while (rounds < MOST_ROUNDS
                && !IntStream.of(nodes).allMatch(node -> ants.bestLink(node, 0, linkCosts) == paths.nextLink(node))) {
            packets.teach(0, nodes, linkCosts);
            rounds++;
        }
        return rounds;
    }
}
