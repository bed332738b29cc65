package org.pathwise.routing.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;

class ShortestPathsTest {
    @Test
    void agreesWithRepeatedRelaxationOnRandomGraphs() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            Network network = TestNetworks.ringWithChords(random);
            double[] costs = random.ints(network.linkCount(), 0, 9)
                    .mapToDouble(cost -> cost == 8 ? Double.POSITIVE_INFINITY : cost)
                    .toArray();
            double[] expected = new double[network.nodeCount()];
            Arrays.fill(expected, 1, expected.length, Double.POSITIVE_INFINITY);
            for (int pass = 0; pass < network.nodeCount() * costs.length; pass++) {
                int link = pass % costs.length;
                int from = network.from(link);
                expected[from] = Math.min(expected[from], costs[link] + expected[network.to(link)]);
            }
            ShortestPaths paths = ShortestPaths.toward(0, network, costs);
            for (int node = 0; node < expected.length; node++) {
                assertThat(paths.distance(node)).isEqualTo(expected[node]);
                assertThat(Arrays.stream(paths.path(node))
                                .mapToDouble(link -> costs[link])
                                .sum())
                        .isEqualTo(paths.reaches(node) ? expected[node] : 0);
            }
        }
    }
}
