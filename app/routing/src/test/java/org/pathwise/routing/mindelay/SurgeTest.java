package org.pathwise.routing.mindelay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;

class SurgeTest {
    private static final double KNOWN_BPS = 0.3e6;

    private final Network network = TestNetworks.of(3, 0, 1, 1, 2);
    private final Surge surge = new Surge();
    private double nowSeconds;

    @Test
    void aRiseIsAnsweredWhileThePortsShowOnlyHalfOfIt() {
        assertThat(step(1.1)).isEqualTo(1);
        assertThat(step(1.9)).isCloseTo(2.7, within(1e-9));
    }

    @Test
    void aRiseIsFollowedUpAfterTheRoutesHaveChanged() {
        step(1.5);
        surge.rerouted(nowSeconds);
        assertThat(step(2.25)).isCloseTo(3, within(1e-9));
        assertThat(step(2.25)).isCloseTo(3, within(1e-9));
    }

    @Test
    void aFallWaitsForASecondSample() {
        assertThat(step(0.5)).isEqualTo(1);
        assertThat(step(0.3)).isCloseTo(0.3, within(1e-9));
    }

    @Test
    void aLastingDifferenceIsLeftToTheCounters() {
        for (int step = 0; step < 15; step++) {
            step(2);
        }
        assertThat(step(2)).isEqualTo(1);
    }

    /** The ports send so many times what the known demands explain. */
    private double step(double ratio) {
        nowSeconds += 0.1;
        double[] routedBps = new double[network.linkCount()];
        Arrays.fill(routedBps, KNOWN_BPS);
        Snapshot snapshot = Snapshot.of(network, link -> TestNetworks.MEGABIT.loaded(ratio * KNOWN_BPS, 0, 0));
        return surge.factor(snapshot, routedBps, 1000, nowSeconds);
    }
}
