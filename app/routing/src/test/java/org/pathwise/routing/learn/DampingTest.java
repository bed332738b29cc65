package org.pathwise.routing.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;

class DampingTest {
    private static final Settings TD = BuiltInModes.DEFAULTS.withMode("td");

    private final Network triangle = TestNetworks.of(3, 1, 0, 1, 2, 2, 0);

    @Test
    void aSavingBelowTheThresholdChangesNothing() {
        assertThat(nextHopAfter(loop(), 11, 0, 0)).isZero();
    }

    @Test
    void aClearSavingIsFollowed() {
        assertThat(nextHopAfter(loop(), 100, 0, 0)).isEqualTo(2);
    }

    @Test
    void aBusyPathMustSaveMoreThanOneWithRoom() {
        assertThat(nextHopAfter(loop(), 30, 0.3, 0)).isEqualTo(2);
        assertThat(nextHopAfter(loop(), 30, 0.8, 0)).isZero();
    }

    @Test
    void trafficReturnsToTheShorterPathOnlyWhenThatHasRoom() {
        ControlLoop loop = loop();
        assertThat(nextHopAfter(loop, 100, 0.8, 0)).isEqualTo(2);
        assertThat(nextHopAfter(loop, 0, 0.8, 5)).isEqualTo(2);
        assertThat(nextHopAfter(loop, 0, 0.3, 10)).isZero();
    }

    @Test
    void noMoreDestinationsMoveThanTheRateAllows() {
        Network network = TestNetworks.ringWithChords(new SplittableRandom(5));
        Snapshot snapshot = withRandomQueues(network, new SplittableRandom(5));
        ControlLoop loop = new ControlLoop(TD.with("moveRate", "0.25"), 1);
        loop.step(snapshot, 0);
        Set<Integer> moved = new HashSet<>();
        for (int step = 1; step <= 20; step++) {
            loop.step(snapshot, step * 0.1).stages().forEach(stage -> stage.forEach(c -> moved.add(c.destination())));
        }
        assertThat(moved).hasSizeBetween(network.nodeCount() / 4, network.nodeCount() / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"td", "q-routing", "bellman-ford"})
    void withoutAThresholdTheInstalledRoutesBecomeDijkstras(String mode) {
        for (int seed = 0; seed < 5; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = TestNetworks.ringWithChords(random);
            Snapshot snapshot = withRandomQueues(network, random);
            ControlLoop loop =
                    new ControlLoop(TD.withMode(mode).with("threshold", "0").with("thresholdMs", "0"), seed);
            for (int step = 0; step < 60; step++) {
                loop.step(snapshot, step);
            }
            for (int destination = 0; destination < network.nodeCount(); destination++) {
                ShortestPaths paths = ShortestPaths.toward(destination, network, loop.linkCostsMs());
                assertThat(loop.planner().converged(destination)).isTrue();
                for (int node = 0; node < network.nodeCount(); node++) {
                    assertThat(loop.table().route(node, destination).links())
                            .isEqualTo(Arrays.stream(paths.path(node)).limit(1).toArray());
                }
            }
        }
    }

    private static ControlLoop loop() {
        return new ControlLoop(TD, 1);
    }

    /** Runs five seconds with a queue on the direct link from 1 to 0, and every link equally busy. */
    private int nextHopAfter(ControlLoop loop, double queueMs, double utilisation, double startSeconds) {
        Snapshot snapshot = Snapshot.of(
                triangle, link -> TestNetworks.MEGABIT.loaded(utilisation * 1e6, link == 0 ? queueMs : 0, 0));
        for (int step = 0; step < 50; step++) {
            loop.step(snapshot, startSeconds + step * 0.1);
        }
        return loop.table().route(1, 0).links()[0];
    }

    private static Snapshot withRandomQueues(Network network, SplittableRandom random) {
        return Snapshot.of(network, link -> TestNetworks.MEGABIT.loaded(0, random.nextDouble(200), 0));
    }
}
