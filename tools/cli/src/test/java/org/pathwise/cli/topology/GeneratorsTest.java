package org.pathwise.cli.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.input.BadInputException;

class GeneratorsTest {
    @ParameterizedTest
    @CsvSource({
        "grid:4x5, 20, 31, 20",
        "Grid:3, 9, 12, 9",
        "ring:8, 8, 8, 8",
        "line:3, 3, 2, 3",
        "fat-tree:4, 20, 32, 16",
        "fattree:8, 80, 256, 128",
        "waxman:50, 50, 97, 50"
    })
    void makesAConnectedNetworkOfTheRightSize(String recipe, int nodes, int links, int hosts) {
        Topology topology = Topologies.load(recipe);

        assertThat(List.of(
                        topology.nodes().size(),
                        topology.cableCount(),
                        topology.hosts().size(),
                        topology.componentCount()))
                .containsExactly(nodes, links, hosts, 1);
        assertThat(topology.links()).doesNotHaveDuplicates();
    }

    @Test
    void everySwitchOfAFatTreeUsesAllItsPorts() {
        Topology topology = Topologies.load("fat-tree:6");
        int[] ports = new int[topology.nodes().size()];
        topology.links().forEach(link -> ports[link.from()]++);
        topology.hosts().forEach(host -> ports[host.node()]++);

        assertThat(ports).containsOnly(6);
    }

    @Test
    void waxmanFollowsItsSeedAndPrefersNearNodes() {
        Topology near = Topologies.load("waxman:200,seed=3,alpha=0.05");

        assertThat(near).isEqualTo(Topologies.load("waxman:200,seed=3,alpha=0.05"));
        assertThat(near.links())
                .isNotEqualTo(Topologies.load("waxman:200,seed=4,alpha=0.05").links());
        assertThat(totalLength(near)).isLessThan(totalLength(Topologies.load("waxman:200,seed=3,alpha=10")) / 2);
    }

    private static double totalLength(Topology topology) {
        IntFunction<Position> at = node -> topology.nodes().get(node).position().orElseThrow();
        return topology.links().stream()
                .mapToDouble(link -> at.apply(link.from()).kilometresTo(at.apply(link.to())))
                .sum();
    }

    @Test
    void takesLinkPropertiesAsArguments() {
        assertThat(Topologies.load("ring:3,rate=2,5Mbit/s,delay=5ms,queue=9").links())
                .startsWith(new Link(0, 1, 2.5e6, 0.005, 9, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "ring, needs a size",
        "fat-tree:3, must be even",
        "grid:9999x9999, limit of 10000 nodes",
        "'ring:4,dealy=1ms', the nearest is 'delay'",
        "torus:4, grid6x6"
    })
    void explainsABadRecipe(String recipe, String message) {
        assertThatThrownBy(() -> Topologies.load(recipe))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
