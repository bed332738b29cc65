package org.pathwise.routing.multicast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.routing.TestNetworks.MEGABIT;
import static org.pathwise.routing.multicast.TreeProblem.NO_BOUND;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;

class TreeControlTest {
    /** From 0 to 2 over 1, by links 0 and 2, or the long way over 3 and 4, by links 4, 6 and 8. */
    private Network network = TestNetworks.of(5, 0, 1, 1, 2, 0, 3, 3, 4, 4, 2);

    private final TreeControl<String> control = new TreeControl<>(1);
    private Settings settings = BuiltInModes.DEFAULTS;
    private Audience audience = new Audience(0, new int[] {2}, NO_BOUND);
    private List<LabelledTree> trees = List.of();
    private double nowSeconds;

    @ParameterizedTest
    @ValueSource(strings = {"shortest-path", "aco", "aco-nn"})
    void throughAnyEventsEachTreeServesAllAndALabelKeepsItsFeeds(String mode) {
        for (int seed = 0; seed < 15; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            network = TestNetworks.ringWithChords(random);
            int nodes = network.nodeCount();
            TreeControl<Integer> streams = new TreeControl<>(seed);
            LinkState[] states = new LinkState[network.linkCount()];
            Arrays.fill(states, MEGABIT);
            Map<Integer, Audience> audiences = new HashMap<>();
            Map<Long, MulticastTree> byLabel = new HashMap<>();
            for (int step = 0; step < 100; step++) {
                int link = random.nextInt(states.length);
                states[link] = random.nextInt(5) == 0 ? LinkState.DOWN : MEGABIT.loaded(0, random.nextInt(200), 0);
                if (random.nextInt(3) == 0) {
                    int stream = random.nextInt(3);
                    int source = random.nextInt(10) == 0 ? random.nextInt(nodes) : stream;
                    int[] receivers = random.ints(random.nextInt(6), 0, nodes).toArray();
                    audiences.put(stream, new Audience(source, receivers, stream == 0 ? 150 : NO_BOUND));
                }
                Snapshot snapshot = Snapshot.of(network, one -> states[one]);
                Set<Long> labels = new HashSet<>();
                streams.step(snapshot, settings.with("treeMode", mode), audiences, step * 0.2)
                        .forEach((stream, all) -> {
                            all.forEach(
                                    one -> assertThat(labels.add(one.label())).isTrue());
                            MulticastTree tree = all.get(0).tree();
                            Audience wanted = audiences.get(stream);
                            Trees.assertValid(tree.pricedBy(new TreeProblem(
                                    network,
                                    snapshot.hopCosts(),
                                    snapshot.hopCosts(),
                                    wanted.source,
                                    wanted.receivers,
                                    NO_BOUND)));
                            assertSameFeeds(byLabel.put(all.get(0).label(), tree), tree);
                        });
            }
        }
    }

    @Test
    void joinsAndLeavesChangeBranchesUnderTheSameLabel() {
        run(1, link -> MEGABIT);
        audience = new Audience(0, new int[] {2, 3}, NO_BOUND);
        assertThat(run(0.1, link -> MEGABIT).links()).containsExactly(0, 2, 4);
        audience = new Audience(0, new int[] {3}, NO_BOUND);
        assertThat(run(0.1, link -> MEGABIT).links()).containsExactly(4);
        assertThat(trees).extracting(LabelledTree::label).containsExactly(0L);
    }

    @Test
    void aCutIsMendedInOneStepAndTheOldTreeDrainsBeforeItGoes() {
        run(1, link -> MEGABIT);
        IntFunction<LinkState> cut = link -> link / 2 == 1 ? LinkState.DOWN : MEGABIT;

        assertThat(run(0.1, cut).links()).containsExactly(4, 6, 8);
        assertThat(trees).extracting(LabelledTree::label).containsExactly(1L, 0L);
        run(StreamTrees.DRAIN_SECONDS + 0.2, cut);
        assertThat(trees).hasSize(1);
        assertThat(run(1, link -> MEGABIT).links()).containsExactly(0, 2);
    }

    @Test
    void aTreeLeavesAQueueWithinASecondAndReturnsAfterIt() {
        run(1, link -> MEGABIT);
        assertThat(run(1, queueOnLinkTwo(100)).links()).containsExactly(4, 6, 8);
        assertThat(run(60, link -> MEGABIT).links()).containsExactly(0, 2);
    }

    @Test
    void theBaselineIgnoresQueues() {
        settings = settings.withMode("shortest-path");
        assertThat(run(5, queueOnLinkTwo(500)).links()).containsExactly(0, 2);
    }

    @Test
    void aQueueThatTheStreamItselfMakesDoesNotSwingItBackAndForth() {
        MulticastTree tree = run(1, link -> MEGABIT);
        int stepsInTheQueue = 0;
        for (int step = 0; step < 1200; step++) {
            boolean onIt = tree.feed(2) == 2;
            stepsInTheQueue += onIt ? 1 : 0;
            tree = run(0.1, queueOnLinkTwo(onIt ? 200 : 0));
        }
        assertThat(stepsInTheQueue).isBetween(1, 60);
    }

    @Test
    void noiseMovesNothing() {
        network = TestNetworks.of(4, 0, 1, 1, 2, 0, 3, 3, 2);
        SplittableRandom random = new SplittableRandom(1);
        run(60, link -> MEGABIT.loaded(0, random.nextDouble(1.5), 0));
        assertThat(trees).extracting(LabelledTree::label).containsExactly(0L);
    }

    @Test
    void aDelayBoundOverrulesTheCostAndIsReportedWhenNoPathMeetsIt() {
        settings = settings.with("delayWeight", "0");
        audience = new Audience(0, new int[] {2}, 35);
        assertThat(run(1, link -> MEGABIT).links()).containsExactly(0, 2);

        MulticastTree around = run(3, queueOnLinkTwo(100));
        assertThat(around.links()).containsExactly(4, 6, 8);
        assertThat(around.late()).isEmpty();

        audience = new Audience(0, new int[] {2}, 25);
        assertThat(run(1, queueOnLinkTwo(100)).late()).containsExactly(2);
    }

    @Test
    void aNewCableIsUsed() {
        run(1, queueOnLinkTwo(100));
        network = TestNetworks.of(6, 0, 1, 1, 2, 0, 3, 3, 4, 4, 2, 0, 2, 2, 5);
        audience = new Audience(0, new int[] {2, 5}, NO_BOUND);
        assertThat(run(2, link -> MEGABIT).links()).containsExactly(10, 12);
    }

    private static IntFunction<LinkState> queueOnLinkTwo(double queueMs) {
        return link -> link == 2 ? MEGABIT.loaded(1e6, queueMs, 0) : MEGABIT;
    }

    private MulticastTree run(double seconds, IntFunction<LinkState> states) {
        for (int step = 0; step < Math.round(seconds * 10); step++) {
            nowSeconds += 0.1;
            trees = control.step(Snapshot.of(network, states), settings, Map.of("stream", audience), nowSeconds)
                    .get("stream");
        }
        return trees.get(0).tree();
    }

    private void assertSameFeeds(MulticastTree before, MulticastTree after) {
        for (int node = 0; before != null && node < network.nodeCount(); node++) {
            if (before.reaches(node) && after.reaches(node)) {
                assertThat(after.feed(node)).isEqualTo(before.feed(node));
            }
        }
    }
}
