package org.pathwise.routing.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.loop.ModelledSwitches.Fate;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.Routes;
import org.pathwise.routing.table.Update;

class ControlLoopTest {
    private final Network square = TestNetworks.of(4, 0, 1, 1, 2, 2, 3, 3, 0);

    static Stream<String> routingModes() {
        return BuiltInModes.ALL.names().stream().filter(name -> !name.equals("off"));
    }

    @ParameterizedTest
    @MethodSource("routingModes")
    void noSingleChangeMakesALoopOrLosesAPacketThatArrivedBefore(String mode) {
        int changesAfterTheFirstStep = 0;
        for (int seed = 0; seed < 8; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            Settings settings = BuiltInModes.DEFAULTS.withMode(mode).with("moveRate", "5");
            ControlLoop loop = new ControlLoop(settings, seed);
            ModelledSwitches switches = new ModelledSwitches();
            long[][] sentBytes = new long[network.nodeCount()][network.nodeCount()];
            for (int step = 0; step < 12; step++) {
                if (step >= 9) {
                    loop.configure(step == 9 ? settings.withMode("ecmp") : settings);
                }
                Snapshot snapshot = turmoil(network, step % 4 == 3, random).withFlows(count(sentBytes, random), step);
                Update update = loop.step(snapshot, step);
                applyAndCheck(update, switches, snapshot, new Random(seed));
                changesAfterTheFirstStep += step > 0 ? update.entryChanges() : 0;
            }
        }
        assertThat(changesAfterTheFirstStep).isGreaterThan(1000);
    }

    @ParameterizedTest
    @MethodSource("routingModes")
    void anIdleNetworkKeepsShortestPathsAndNothingChanges(String mode) {
        Network network = TestNetworks.ringWithChords(new SplittableRandom(3));
        Snapshot idle = TestNetworks.idle(network);
        ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS.withMode(mode), 1);
        loop.step(idle, 0);
        for (int step = 1; step < 30; step++) {
            assertThat(loop.step(idle, step * 0.1).isEmpty()).isTrue();
        }
        ShortestPaths paths = ShortestPaths.toward(0, network, idle.hopCosts());
        for (int node = 1; node < network.nodeCount(); node++) {
            for (int link : loop.table().route(node, 0).links()) {
                assertThat(paths.distance(network.to(link))).isEqualTo(paths.distance(node) - 1);
            }
        }
    }

    @Test
    void ecmpSplitsOverBothSidesOfASquare() {
        ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS.withMode("ecmp"), 1);
        loop.step(TestNetworks.idle(square), 0);
        assertThat(loop.table().route(0, 2).links()).containsExactly(0, 7);
    }

    @Test
    void offRemovesEveryRoute() {
        ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS, 1);
        loop.step(TestNetworks.idle(square), 0);
        loop.configure(BuiltInModes.DEFAULTS.withMode("off"));
        assertThat(loop.step(TestNetworks.idle(square), 1).stages())
                .flatMap(stage -> stage)
                .hasSize(12)
                .allMatch(change -> change.after().isNone());
    }

    @Test
    void aPlanWithALoopGivesWayToShortestPaths() {
        Mode looping = Mode.of(
                "looping",
                "Sends 1 and 2 to each other",
                (network, random) -> observation -> List.of(Routes.tree(0, network, node -> node == 1 ? 2 : 3)));
        ControlLoop loop = new ControlLoop(
                Settings.defaults(BuiltInModes.ALL.with(looping)).withMode("looping"), 1);
        loop.step(TestNetworks.idle(square), 0);
        assertThat(loop.table().route(1, 0)).isEqualTo(Route.of(1));
    }

    @Test
    void aNewSwitchGetsRoutesAndTheOthersKeepTheirs() {
        Network.Builder builder = Network.builder(2);
        builder.addCable(0, 1);
        ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS.withMode("td"), 1);
        loop.step(TestNetworks.idle(builder.build()), 0);
        builder.addCable(1, builder.addNode());
        assertThat(loop.step(TestNetworks.idle(builder.build()), 1).stages())
                .flatMap(stage -> stage)
                .hasSize(4)
                .allMatch(change -> change.before().isNone());
    }

    @Test
    void theDefaultCostIsLinkPlusBandwidthPlusQueueDelay() {
        ControlLoop loop = new ControlLoop(BuiltInModes.DEFAULTS, 1);
        loop.step(Snapshot.of(square, link -> LinkState.idle(2e6, 3).loaded(1e6, 40, 0.1)), 0);
        assertThat(loop.linkCostsMs()).containsOnly(3 + 5 + 40);
    }

    @Test
    void costWeightsScaleTheirParts() {
        Settings settings = BuiltInModes.DEFAULTS
                .with("distanceWeight", "2")
                .with("bandwidthWeight", "0")
                .with("delayWeight", "0.5")
                .with("hopWeight", "7")
                .with("lossWeight", "1");
        ControlLoop loop = new ControlLoop(settings, 1);
        loop.step(Snapshot.of(square, link -> LinkState.idle(2e6, 3).loaded(1e6, 40, 0.25)), 0);
        assertThat(loop.linkCostsMs()).containsOnly(6 + 20 + 7 + 25);
    }

    private static void applyAndCheck(Update update, ModelledSwitches switches, Snapshot snapshot, Random random) {
        int nodes = snapshot.network().nodeCount();
        boolean[][] arrived = new boolean[nodes][nodes];
        for (int pair = 0; pair < nodes * nodes; pair++) {
            arrived[pair / nodes][pair % nodes] = switches.walk(pair / nodes, pair % nodes, snapshot) == Fate.DELIVERED;
        }
        switches.apply(update, random, destination -> {
            for (int source = 0; source < nodes; source++) {
                Fate fate = switches.walk(source, destination, snapshot);
                assertThat(fate).isNotEqualTo(Fate.LOOPS);
                assertThat(fate == Fate.LOST && arrived[source][destination]).isFalse();
            }
        });
        for (int destination = 0; destination < nodes; destination++) {
            ShortestPaths paths = ShortestPaths.toward(destination, snapshot.network(), snapshot.hopCosts());
            for (int source = 0; source < nodes; source++) {
                assertThat(switches.walk(source, destination, snapshot))
                        .isEqualTo(paths.reaches(source) ? Fate.DELIVERED : Fate.LOST);
            }
        }
    }

    private static Snapshot turmoil(Network network, boolean failures, SplittableRandom random) {
        return Snapshot.of(
                network,
                link -> failures && random.nextInt(6) == 0
                        ? LinkState.DOWN
                        : TestNetworks.MEGABIT.loaded(random.nextDouble(1e6), random.nextDouble(500), 0));
    }

    private static List<FlowCounter> count(long[][] sentBytes, SplittableRandom random) {
        List<FlowCounter> counters = new ArrayList<>();
        for (int source = 0; source < sentBytes.length; source++) {
            for (int destination = 0; destination < sentBytes.length; destination++) {
                long bytes = sentBytes[source][destination] += random.nextInt(random.nextInt(40) == 0 ? 150_000 : 1500);
                counters.add(new FlowCounter(source, source, destination, bytes, bytes / 1000, source % 2 == 0));
            }
        }
        return counters;
    }
}
