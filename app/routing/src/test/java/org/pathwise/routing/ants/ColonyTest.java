package org.pathwise.routing.ants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.Network;

class ColonyTest {
    private final Colony colony = new Colony(2, new SplittableRandom(1));

    @Test
    void theGlobalUpdateReplacesAFifthAndAnAntWearsOffHalf() {
        colony.reward(new int[] {0, 1}, 0, AntRules.DEFAULTS);
        assertThat(colony.pheromone(0)).isCloseTo(0.8 * 1 + 0.2 * 100, within(1e-9));
        assertThat(colony.pheromone(1)).isEqualTo(1);

        colony.offer(0, 1, AntRules.DEFAULTS);
        colony.step(AntRules.DEFAULTS);
        assertThat(colony.pheromone(0)).isCloseTo(0.5 * 20.8 + 0.5 * 1, within(1e-9));
    }

    @Test
    void anExploringAntChoosesInProportionToVisibilityToThePowerBeta() {
        AntRules rules =
                new AntRules(BuiltInModes.DEFAULTS.with("antExploitation", "0").with("antBeta", "2")::get);
        int second = 0;
        for (int ant = 0; ant < 10_000; ant++) {
            colony.offer(0, 1, rules);
            colony.offer(1, 3, rules);
            second += colony.step(rules);
        }
        assertThat(second).isCloseTo(9_000, within(150));
    }

    @Test
    void anAntWithNothingOnOfferGoesNowhere() {
        assertThat(colony.step(AntRules.DEFAULTS)).isEqualTo(Network.NO_LINK);
    }

    @Test
    void aNeuronsExcitationSolvesGelenbesEquation() {
        RandomNeuralNetwork neurons = new RandomNeuralNetwork(TestNetworks.of(2, 0, 1), 0);
        neurons.weigh(link -> 1);
        neurons.settle();
        // With w⁺ = 1 and w⁻ = 0.5: λ⁺ = 1, r = 1.5, and λ⁻ is half the mean excitation.
        double q = neurons.excitation(1);
        assertThat(q).isCloseTo(1 / (1.5 + (1 + q) / 4), within(0.01 * q));
    }

    @Test
    void theNeuralGlobalUpdateExcitesTheNodesOfTheBestSolution() {
        int chosen = 0;
        RandomNeuralNetwork neurons = new RandomNeuralNetwork(TestNetworks.of(3, 1, 0, 2, 0), 0);
        neurons.weigh(link -> 1);
        neurons.reward(new int[] {chosen}, chosen, AntRules.DEFAULTS);
        neurons.settle();
        assertThat(neurons.excitation(1)).isGreaterThan(1.1 * neurons.excitation(2));
    }
}
