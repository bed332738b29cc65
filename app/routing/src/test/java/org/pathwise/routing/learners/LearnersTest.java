package org.pathwise.routing.learners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.learn.VirtualPackets;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

class LearnersTest {
    private static final LinkCosts TEN_MS = link -> 10;

    @ParameterizedTest
    @ValueSource(strings = {"td", "q-routing", "bellman-ford"})
    void findsDijkstrasPathsUnderFixedCosts(String mode) {
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            double[] costs = random.doubles(network.linkCount(), 1, 20).toArray();
            assertLearnsShortestPaths(learner(mode, network), network, costs);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"td", "q-routing", "bellman-ford"})
    void findsDijkstrasPathsAgainAfterALinkFails(String mode) {
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            double[] costs = random.doubles(network.linkCount(), 1, 20).toArray();
            Learner learner = learner(mode, network);
            teach(learner, network, link -> costs[link]);
            costs[learner.bestLink(1, 0, link -> costs[link])] = Double.POSITIVE_INFINITY;
            assertLearnsShortestPaths(learner, network, costs);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"td", "q-routing", "bellman-ford"})
    void recoversAfterEveryLinkOfANodeWasDown(String mode) {
        Network line = line(4);
        Learner learner = learner(mode, line);
        teach(learner, line, link -> line.from(link) == 1 ? Double.POSITIVE_INFINITY : 10);
        assertLearnsShortestPaths(learner, line, new double[] {10, 10, 10, 10, 10, 10});
    }

    @Test
    void tdPassesEachCorrectionBackWithPowersOfLambda() {
        Network line = line(4);
        Learner td = learner("td", line, "alpha", "0.5", "lambda", "0.2", "exploration", "0");
        Packet packet = new Packet();
        packet.start(3, 0);
        packet.cross(5, 2, 10);
        packet.cross(3, 1, 10);
        td.forward(packet, link -> link == 1 ? 10 : 99);

        assertThat(td.value(0, 0, link -> 0)).isCloseTo(5, within(0.01));
        assertThat(td.value(0, 2, link -> 0)).isCloseTo(5 * 0.2, within(0.01));
        assertThat(td.value(0, 4, link -> 0)).isCloseTo(5 * 0.2 * 0.2, within(0.01));
    }

    @Test
    void anExploringHopCutsTdsTrace() {
        Learner td = learner("td", line(3), "exploration", "1");
        Packet packet = new Packet();
        int explored = 0;
        for (int i = 0; i < 100; i++) {
            packet.start(1, 0);
            boolean away = td.forward(packet, link -> link == 1 ? 10 : 99) == 2;
            assertThat(packet.traceStart()).isEqualTo(away ? 1 : 0);
            explored += away ? 1 : 0;
        }
        assertThat(explored).isBetween(35, 65);
    }

    @Test
    void qRoutingKeepsADetourThatTdGivesUp() {
        Network.Builder builder = Network.builder(3);
        int direct = builder.addCable(1, 0);
        int detour = builder.addCable(1, 2);
        builder.addCable(2, 0);
        Network triangle = builder.build();
        Learner td = learner("td", triangle);
        Learner q = learner("q-routing", triangle);
        for (Learner learner : new Learner[] {td, q}) {
            teach(learner, triangle, link -> link == direct ? 100 : 10);
            teach(learner, triangle, TEN_MS);
        }
        assertThat(td.bestLink(1, 0, TEN_MS)).isEqualTo(direct);
        assertThat(q.bestLink(1, 0, TEN_MS)).isEqualTo(detour);
    }

    @Test
    void bellmanFordsNewsTravelsOneHopARound() {
        Learner learner = learner("bellman-ford", line(6));
        for (int round = 1; round <= 5; round++) {
            learner.round(0, TEN_MS);
            assertThat(learner.value(0, 8, link -> 0)).isEqualTo(10.0 * round);
        }
    }

    private static void assertLearnsShortestPaths(Learner learner, Network network, double[] costs) {
        teach(learner, network, link -> costs[link]);
        ShortestPaths paths = ShortestPaths.toward(0, network, costs);
        for (int node = 1; node < network.nodeCount(); node++) {
            int best = learner.bestLink(node, 0, link -> costs[link]);
            assertThat(best).isEqualTo(paths.nextLink(node));
            assertThat(learner.value(0, best, link -> costs[link])).isCloseTo(paths.distance(node), within(1e-3));
        }
    }

    private static void teach(Learner learner, Network network, LinkCosts costs) {
        VirtualPackets packets = new VirtualPackets(network, learner);
        int[] sources = IntStream.range(0, network.nodeCount()).toArray();
        for (int round = 0; round < 200; round++) {
            packets.teach(0, sources, costs);
        }
    }

    private static Learner learner(String mode, Network network, String... namesAndValues) {
        Settings settings = BuiltInModes.DEFAULTS.withMode(mode);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            settings = settings.with(namesAndValues[i], namesAndValues[i + 1]);
        }
        Learner learner = ((LearningMode) settings.mode()).learner(network, new SplittableRandom(1));
        learner.configure(settings);
        return learner;
    }

    /** Link 2i leads from node i to node i + 1, and link 2i + 1 back. */
    private static Network line(int nodes) {
        Network.Builder builder = Network.builder(nodes);
        IntStream.range(1, nodes).forEach(node -> builder.addCable(node - 1, node));
        return builder.build();
    }
}
