package org.pathwise.routing.mindelay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.Snapshot;

class LoadCheckTest {
    @Test
    void loadThatABetterEstimateExplainsIsNotCountedTwice() {
        Snapshot busy = Snapshot.of(TestNetworks.of(2, 0, 1), link -> TestNetworks.MEGABIT.loaded(0.8e6, 0, 0));
        double[] guessedBps = {0.3e6, 0.3e6};
        LoadCheck check = new LoadCheck(2);
        for (int step = 0; step < 50; step++) {
            check.update(busy, guessedBps, 0.1, 1250);
        }
        check.revise(guessedBps, new double[] {0.8e6, 0.3e6});
        assertThat(check.unplannedBps(0)).isZero();
        assertThat(check.unplannedBps(1)).isCloseTo(0.5e6, withinPercentage(5));
    }
}
