package org.pathwise.onos.telemetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.projectfloodlight.openflow.types.OFPort;

class MeasurementsTest {
    private static final OFPort FAR_END = OFPort.of(Cabling.portTo(0));

    private final TwoSwitches net = new TwoSwitches(1e6);

    @ParameterizedTest
    @CsvSource({"1, 1", "40, 1", "1, 40", "30, 70"})
    void theControlChannelsShareIsRemovedHoweverFarEachMasterIs(double nearMs, double farMs) {
        net.channelMs[0] = nearMs;
        net.channelMs[1] = farMs;
        net.run(8);
        assertThat(net.state().propagationMs()).isCloseTo(10, within(0.01));
        assertThat(net.state().queueMs()).isCloseTo(0, within(0.01));
    }

    @Test
    void aBusyLinkShowsItsRateItsQueueAndItsDrops() {
        net.run(2);
        net.dataBps = 1e6;
        net.run(1);
        net.transitMs[0] = 410;
        net.drops[0] = 7;
        net.run(2);
        assertThat(net.state().rateBps()).isCloseTo(1e6, within(100.0));
        assertThat(net.state().propagationMs()).isCloseTo(10, within(0.01));
        assertThat(net.state().queueMs()).isCloseTo(400, within(0.01));
        assertThat(net.reading().droppedPackets()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e4, 1e5, 1e6, 1e9})
    void probesTakeUnderTwoPercentOfALink(double capacityBps) {
        TwoSwitches slow = new TwoSwitches(capacityBps);
        slow.run(100);
        assertThat(slow.framesOnLink0.size() * 84 * 8 / 100.0).isPositive().isLessThan(0.02 * capacityBps);
    }

    @Test
    void aSilentLinkIsDownWithinTwoSecondsAndUpWithItsFirstProbe() {
        net.run(2);
        net.silent[0] = true;
        net.run(2);
        assertThat(net.state().up()).isFalse();
        assertThat(net.reading().silent()).isTrue();
        net.silent[0] = false;
        net.run(0.3);
        assertThat(net.state().up()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 5000", "1, 5000", "0, 300", "1, 300"})
    void aStalledControlChannelIsNeitherAQueueNorADeadLink(int node, double stallMs) {
        net.dataBps = 8e5;
        net.run(4.005);
        net.stalledUntilMs[node] = net.nowMs + stallMs;
        for (int step = 0; step < 160; step++) {
            net.run(0.05);
            assertThat(net.state().up()).isTrue();
            assertThat(net.state().propagationMs()).isCloseTo(10, within(1.0));
            assertThat(net.state().queueMs()).isLessThan(1);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1})
    void aPausedControllerIsNoQueueWhicheverThreadWakesFirst(double channelMs) {
        Arrays.fill(net.channelMs, channelMs);
        net.dataBps = 8e5;
        net.run(4.005);
        net.pausedUntilMs = net.nowMs + 3000;
        net.run(3.005);
        assertThat(net.state().up()).isTrue();
        assertThat(net.state().queueMs()).isLessThan(1);
    }

    @Test
    void probesSentBeforeTheirRuleIsInAreNoLossButLaterOnesAre() {
        net.catchesProbes = false;
        net.run(2.1);
        net.catchesProbes = true;
        net.run(0.2);
        assertThat(net.state().lossRatio()).isZero();
        net.silent[0] = true;
        net.run(0.4);
        net.silent[0] = false;
        net.run(0.2);
        assertThat(net.state().lossRatio()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aChangeOfMasterIsNoLoss(int node) {
        net.run(2.1);
        net.masterless[node] = true;
        net.run(4);
        net.masterless[node] = false;
        net.run(0.6);
        assertThat(net.state().up()).isTrue();
        assertThat(net.state().lossRatio()).isZero();
    }

    @Test
    void aCounterResetMakesNoSpike() {
        net.dataBps = 5e5;
        net.run(3);
        net.sentBytes[0] = 0;
        for (int round = 0; round < 5; round++) {
            net.run(0.2);
            assertThat(net.state().rateBps()).isCloseTo(5e5, within(100.0));
        }
    }

    @Test
    void replayedProbesChangeNothing() {
        net.run(3.1);
        List<byte[]> seen = List.copyOf(net.framesOnLink0);
        Object before = net.reading();
        seen.forEach(frame -> net.arrive(1, FAR_END, frame));
        net.run(0.05);
        assertThat(net.reading()).usingRecursiveComparison().isEqualTo(before);
    }

    @Test
    void aSilentLinkIsNotRevivedByAlteredForeignOrMisplacedProbes() {
        net.run(2);
        net.silent[0] = true;
        net.run(2);
        byte[] genuine = net.framesOnLink0.get(net.framesOnLink0.size() - 1);
        for (int bit = 0; bit < genuine.length * 8; bit++) {
            byte[] altered = genuine.clone();
            altered[bit / 8] ^= (byte) (1 << (bit % 8));
            net.arrive(1, FAR_END, altered);
        }
        net.arrive(1, FAR_END, Arrays.copyOf(genuine, 30));
        net.arrive(1, FAR_END, new ProbeFrames().write(new Probe(0, net.framesOnLink0.size(), 0)));
        net.arrive(1, OFPort.of(Cabling.HOST_PORT), genuine);
        net.arrive(0, OFPort.of(Cabling.portTo(1)), genuine);
        net.run(0.05);
        assertThat(net.state().up()).isFalse();
    }
}
