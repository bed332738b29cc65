package org.pathwise.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;

class OptimumTest {
    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theDecompositionAgreesWithTheTextbookLp(int seed) {
        Random random = new Random(seed);
        int nodes = 4 + random.nextInt(14);
        Topology ring = Topologies.load("ring:" + nodes);
        List<Link> links = new ArrayList<>(ring.links());
        List<Demand> flows = new ArrayList<>();
        for (int extra = 0; extra < 4 * nodes; extra++) {
            int from = random.nextInt(nodes);
            int to = (from + 1 + random.nextInt(nodes - 1)) % nodes;
            if (extra % 4 == 0) {
                Link chord = new Link(from, to, Math.pow(10, 5 + 3 * random.nextDouble()), 0, 50, 0);
                links.addAll(List.of(chord, chord.reversed()));
            } else {
                flows.add(Demand.udp(from, to, Math.pow(10, seed % 9 + 2 * random.nextDouble())));
            }
        }
        FlowProblem problem = new FlowProblem(
                new Topology("", ring.nodes(), links, ring.hosts(), false, List.of()), new Demands(flows));

        Optimum optimum = Optimum.of(new Decomposition(problem), 1);

        assertThat(optimum.exact()).isTrue();
        assertThat(optimum.maxUtilization()).isCloseTo(TextbookLp.maxUtilization(problem), withinPercentage(0.01));
        assertThat(optimum.bottlenecks()).isNotEmpty();
    }

    @Test
    void trafficThatCrossesNoLinkHasNoCeiling() {
        assertThat(Optimum.ceiling(Topologies.load("ring:3"), new Demands(List.of())))
                .isInfinite();
    }

    @Test
    void theBenchmarksFillEveryColumn() {
        Workload small = Workload.find("ring:6", Optional.empty()).orElseThrow();

        assertThat(ReplanBenchmark.measure(small))
                .hasSameSizeAs(ReplanBenchmark.HEADINGS)
                .doesNotContain("NaN");
        assertThat(Workload.find("lata.net", Optional.empty())).isEmpty();
    }
}
