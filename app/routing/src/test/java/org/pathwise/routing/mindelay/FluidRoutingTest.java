package org.pathwise.routing.mindelay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;

class FluidRoutingTest {
    @Test
    void everyDemandArrivesAndNoPathIsMuchCheaperAtTheMargin() {
        for (int seed = 0; seed < 30; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            int nodes = network.nodeCount();
            Snapshot idle = TestNetworks.idle(network);
            FluidRouting routing = new FluidRouting(idle, BuiltInModes.DEFAULTS);
            for (int change = 0; change < 2; change++) {
                double[][] demandBps = new double[nodes][];
                Arrays.setAll(
                        demandBps,
                        node -> random.doubles(nodes, 0, 1e7 / nodes / nodes).toArray());
                double[] loadBps = routing.route(demandBps);
                assertConserved(routing, network, demandBps);
                assertNearlyOptimal(loadBps, idle, demandBps);
            }
        }
    }

    @Test
    void theMarginalDelayAndItsSlopeAreTheDerivativesOfTheCost() {
        DelayModel model = new DelayModel(TestNetworks.idle(TestNetworks.of(2, 0, 1)), BuiltInModes.DEFAULTS);
        for (double bps : new double[] {1e4, 5e5, 9.5e5, 1.3e6}) {
            assertThat((model.cost(0, bps + 1) - model.cost(0, bps - 1)) / 2 / model.marginalMs(0, bps))
                    .isCloseTo(1, within(1e-4));
            assertThat((model.marginalMs(0, bps + 1) - model.marginalMs(0, bps - 1)) / 2 / model.curvature(0, bps))
                    .isCloseTo(1, within(1e-4));
        }
        // M/D/1 at half load waits half a service time.
        assertThat(model.cost(0, 5e5) / 5e5).isCloseTo(10 + 5, within(1e-9));
    }

    private static void assertConserved(FluidRouting routing, Network network, double[][] demandBps) {
        for (int pair = 0; pair < demandBps.length * demandBps.length; pair++) {
            int node = pair / demandBps.length;
            int destination = pair % demandBps.length;
            double outBps = Arrays.stream(network.outLinks(node))
                    .mapToDouble(link -> routing.flowBps(destination, link))
                    .sum();
            double inBps = Arrays.stream(network.inLinks(node))
                    .mapToDouble(link -> routing.flowBps(destination, link))
                    .sum();
            assertThat(node == destination ? outBps : outBps - inBps - demandBps[node][destination])
                    .isCloseTo(0, within(0.01));
        }
    }

    /** At the optimum, sending everything along the cheapest paths at the marginal delays would save nothing. */
    private static void assertNearlyOptimal(double[] loadBps, Snapshot idle, double[][] demandBps) {
        DelayModel model = new DelayModel(idle, BuiltInModes.DEFAULTS);
        double[] marginalMs = new double[loadBps.length];
        Arrays.setAll(marginalMs, link -> model.marginalMs(link, loadBps[link]));
        double paid = 0;
        for (int link = 0; link < loadBps.length; link++) {
            paid += loadBps[link] * marginalMs[link];
        }
        double least = 0;
        for (int destination = 0; destination < demandBps.length; destination++) {
            ShortestPaths paths = ShortestPaths.toward(destination, idle.network(), marginalMs);
            for (int node = 0; node < demandBps.length; node++) {
                least += demandBps[node][destination] * paths.distance(node);
            }
        }
        assertThat(paid / least).isBetween(1 - 1e-9, 1.05);
    }
}
