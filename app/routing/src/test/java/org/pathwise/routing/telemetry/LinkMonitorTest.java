package org.pathwise.routing.telemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.routing.network.LinkState;

class LinkMonitorTest {
    private final LinkMonitor monitor = new LinkMonitor();
    private final LinkMeter meter = monitor.link(0);
    private ModelLink link = new ModelLink(meter, 1);

    static LongStream seeds() {
        return LongStream.range(0, 10);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6})
    void aQueueThatStandsForMinutesIsNotTakenForDistance(double configuredBps) {
        meter.setCapacity(configuredBps, 1e10);
        link.run(2);
        run(1.2e6, 180);
        assertThat(state().propagationMs()).isCloseTo(5, within(0.5));
        assertThat(state().queueMs()).isBetween(350.0, 500.0);
        assertThat(state().rateBps()).isCloseTo(1e6, withinPercentage(5));
    }

    @Test
    void noiseNeverMakesADelayNegative() {
        link.propagationMs = 0;
        link.noiseMs = 3;
        for (int round = 0; round < 100; round++) {
            link.run(0.2);
            assertThat(state().propagationMs()).isNotNegative();
            assertThat(state().queueMs()).isNotNegative();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 40})
    void propagationFollowsAChangeOfTheLink(double newMs) {
        meter.setCapacity(1e6, 1e10);
        run(0.2e6, 5);
        link.propagationMs = newMs;
        link.run(6);
        assertThat(state().propagationMs()).isCloseTo(newMs, within(0.5));
    }

    @Test
    void aLinkFirstSeenOverloadedFindsItsPropagationOnceTheQueueDrains() {
        link.nearEndAnswers = false;
        run(1.5e6, 5);
        link.nearEndAnswers = true;
        link.run(5);
        assertThat(state().capacityBps()).isCloseTo(1e6, withinPercentage(3));
        run(0.3e6, 4);
        assertThat(state().propagationMs()).isCloseTo(5, within(0.5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void overflowShowsAsLossAndFadesAfterwards(boolean hasQueueStatistics) {
        link.hasQueueStatistics = hasQueueStatistics;
        run(1.5e6, 5);
        assertThat(meanLoss()).isCloseTo(1.0 / 3, within(hasQueueStatistics ? 0.03 : 0.1));
        run(0.3e6, 25);
        assertThat(state().lossRatio()).isZero();
    }

    @Test
    void lossOnTheWireShowsAlthoughTheQueueDropsNothing() {
        link.wireLoss = 0.1;
        run(0.3e6, 5);
        assertThat(meanLoss()).isCloseTo(0.1, within(0.04));
    }

    @Test
    void aCounterResetMakesNoSpikeAndLosesNoDrops() {
        run(1.2e6, 10);
        long dropsBefore = meter.droppedPackets();
        link.resetCounters();
        for (int round = 0; round < 10; round++) {
            link.run(0.2);
            assertThat(state().rateBps()).isCloseTo(1e6, withinPercentage(6));
        }
        assertThat(meter.droppedPackets()).isBetween(dropsBefore + 1, dropsBefore + 100);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aStandingQueueRevealsTheCapacityWithinThreeSeconds(long seed) {
        link = new ModelLink(meter, seed);
        link.hasQueueStatistics = false;
        link.run(1);
        run(1.3e6, 3);
        assertThat(meter.capacitySource()).isEqualTo(CapacitySource.LEARNED);
        assertThat(state().capacityBps()).isCloseTo(1e6, withinPercentage(3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLongerDelayUnderLightLoadIsNotTakenForALowCapacity(long seed) {
        link = new ModelLink(meter, seed);
        run(0.3e6, 10);
        link.propagationMs = 50;
        link.run(60);
        assertThat(meter.capacitySource()).isEqualTo(CapacitySource.ASSUMED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4e6, 3e6})
    void theLearnedCapacityFollowsAChangeOfTheLink(double newBps) {
        link.run(1);
        run(1.3e6, 5);
        link.capacityBps = newBps;
        run(1.3 * newBps, 8);
        assertThat(state().capacityBps()).isCloseTo(newBps, withinPercentage(4));
    }

    @Test
    void aForgottenCapacityIsLearnedAnew() {
        run(1.3e6, 5);
        monitor.forgetCapacities();
        assertThat(state().capacityBps()).isEqualTo(1e10);
        run(1.3e6, 3);
        assertThat(state().capacityBps()).isCloseTo(1e6, withinPercentage(3));
    }

    @Test
    void aConfiguredCapacityOutranksALearnedOne() {
        meter.setCapacity(2e6, 1e10);
        run(1.3e6, 5);
        assertThat(state().capacityBps()).isEqualTo(2e6);
    }

    @Test
    void aLinkThatNeverQueuedIsTakenToBeLikeThoseThatDidUntilItCarriesMore() {
        ModelLink other = new ModelLink(monitor.link(1), 2);
        monitor.link(2).setCapacity(0, 1e9);
        assertThat(monitor.states(3)[1].capacityBps()).isEqualTo(1e10);
        run(1.3e6, 5);
        assertThat(monitor.states(3)[1].capacityBps()).isCloseTo(1e6, withinPercentage(3));
        assertThat(monitor.states(3)[2].capacityBps()).isEqualTo(1e9);
        other.capacityBps = 10e6;
        other.offeredBps = 4e6;
        other.run(5);
        assertThat(monitor.states(3)[1].capacityBps()).isBetween(4.4e6, 6e6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5e6, 2e6})
    void aSilentLinkIsDownWithinTwoSecondsAndReturnsClean(double offeredBps) {
        run(offeredBps, 5.05);
        link.wireLoss = 1;
        link.run(1.7);
        assertThat(state().up()).isFalse();
        assertThat(meter.isSilent()).isTrue();
        run(0, 10);
        link.wireLoss = 0;
        link.run(0.4);
        assertThat(state().up()).isTrue();
        assertThat(state().lossRatio()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 1000})
    void aLinkAtTwentyTimesItsCapacityIsNeverDown(int queuePackets) {
        link.queuePackets = queuePackets;
        link.offeredBps = 20e6;
        assertStaysUpFor(60);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStalledControlChannelDoesNotTakeAnIdleLinkDown(boolean nearEnd) {
        link.run(2);
        link.nearEndAnswers = !nearEnd;
        link.farEndAnswers = nearEnd;
        assertStaysUpFor(10);
        link.nearEndAnswers = true;
        link.farEndAnswers = true;
        assertStaysUpFor(2);
    }

    @Test
    void aReplayedOrInventedProbeChangesNothing() {
        long sequence = meter.probeSent();
        assertThat(meter.probeArrived(sequence, 5, 0)).isTrue();
        assertThat(meter.probeArrived(sequence, 900, 1)).isFalse();
        assertThat(meter.probeArrived(sequence + 1, 900, 1)).isFalse();
        assertThat(state().propagationMs() + state().queueMs()).isEqualTo(5);
    }

    @Test
    void aReconnectedLinkForgetsItsQueue() {
        link.run(1);
        run(1.5e6, 5);
        meter.setConnected(false);
        assertThat(state().up()).isFalse();
        meter.setConnected(true);
        assertThat(state().queueMs()).isZero();
        assertThat(state().lossRatio()).isZero();
    }

    private void assertStaysUpFor(int seconds) {
        for (int step = 0; step < seconds * 100; step++) {
            link.run(0.01);
            assertThat(state().up()).isTrue();
        }
    }

    private double meanLoss() {
        double sum = 0;
        for (int second = 0; second < 100; second++) {
            link.run(1);
            sum += state().lossRatio();
        }
        return sum / 100;
    }

    private void run(double offeredBps, double seconds) {
        link.offeredBps = offeredBps;
        link.run(seconds);
    }

    private LinkState state() {
        return monitor.states(1)[0];
    }
}
