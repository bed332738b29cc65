package org.pathwise.routing.mindelay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.Snapshot;

class DemandEstimatorTest {
    private static final int NODES = 30;
    private static final int PACKET_BYTES = 1250;
    private static final double PACKET_BITS = 8 * PACKET_BYTES;

    private final Snapshot snapshot = TestNetworks.idle(TestNetworks.of(NODES));
    private final DemandEstimator estimator = new DemandEstimator(NODES);
    private final SplittableRandom random = new SplittableRandom(1);
    private final long[] packets = new long[NODES * NODES];
    private List<FlowCounter> shown = List.of();
    private int polls;
    private int changes;

    @Test
    void flowsThatHaveHardlySentAreNotMistakenForUnequal() {
        poll(2, 1, pair -> 0.5);
        assertThat(estimator.flows())
                .hasSize(NODES * (NODES - 1))
                .allSatisfy(flow -> assertThat(flow.rateBps()).isBetween(0.25 * PACKET_BITS, PACKET_BITS));
    }

    @Test
    void aLargeFlowThatStartsAmongSmallOnesIsSeenWithinASecond() {
        poll(10, 1, pair -> 0.5);
        poll(1, 1, pair -> pair == 1 ? 200 : 0.5);
        assertThat(estimator.flows().get(0).rateBps()).isCloseTo(200 * PACKET_BITS, withinPercentage(25));
    }

    @Test
    void aStepInLoadIsFollowedWithinASecond() {
        poll(20, 1, pair -> 0.25);
        poll(1, 1, pair -> 0.75);
        assertThat(totalPacketsPerSecond()).isCloseTo(0.75 * NODES * (NODES - 1), withinPercentage(15));
    }

    @Test
    void thePollInWhichTrafficBeganDoesNotDiluteTheRate() {
        poll(2.4, 5, pair -> 0);
        poll(0.7, 5, pair -> 1);
        assertThat(totalPacketsPerSecond()).isCloseTo(NODES * (NODES - 1), withinPercentage(12));
    }

    @Test
    void countersThatRefreshOnlyTwiceASecondAreNotTakenForChanges() {
        poll(3, 5, pair -> 1);
        changes = 0;
        poll(30, 5, pair -> 1);
        assertThat(changes).isZero();
        assertThat(totalPacketsPerSecond()).isCloseTo(NODES * (NODES - 1), withinPercentage(4));
    }

    @Test
    void countersThatStartAgainMakeNoBurstAndNoGap() {
        poll(5, 1, pair -> 1);
        Arrays.fill(packets, 0);
        poll(1, 1, pair -> 1);
        assertThat(totalPacketsPerSecond()).isCloseTo(NODES * (NODES - 1), withinPercentage(6));
    }

    private double totalPacketsPerSecond() {
        return estimator.flows().stream().mapToDouble(Flow::rateBps).sum() / PACKET_BITS;
    }

    /** Polls ten times a second. The counters show something new at every {@code refresh}th poll. */
    private void poll(double seconds, int refresh, IntToDoubleFunction packetsPerSecond) {
        for (int i = 0; i < Math.round(10 * seconds); i++) {
            List<FlowCounter> counters = new ArrayList<>();
            for (int pair = 0; pair < packets.length; pair++) {
                packets[pair] += poisson(packetsPerSecond.applyAsDouble(pair) / 10);
                int node = pair / NODES;
                counters.add(
                        new FlowCounter(node, node, pair % NODES, packets[pair] * PACKET_BYTES, packets[pair], false));
            }
            shown = polls % refresh == 0 ? counters : shown;
            changes += estimator.update(snapshot.withFlows(shown, polls++ / 10.0), PACKET_BYTES) ? 1 : 0;
        }
    }

    private int poisson(double mean) {
        int count = 0;
        for (double time = -Math.log(random.nextDouble()); time < mean; time -= Math.log(random.nextDouble())) {
            count++;
        }
        return count;
    }
}
