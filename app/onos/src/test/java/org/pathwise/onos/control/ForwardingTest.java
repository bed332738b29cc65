package org.pathwise.onos.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.onos.control.Walk.Fate.AT_CONTROLLER;
import static org.pathwise.onos.control.Walk.Fate.DELIVERED;
import static org.pathwise.onos.control.Walk.Fate.DROPPED;
import static org.pathwise.onos.control.Walk.Fate.MISDELIVERED;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Cabling;
import org.pathwise.onos.hosts.Endpoint;

/** Walks packets between all hosts after every single change of a rule or group, on seeded random networks. */
class ForwardingTest {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("pathwise.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileRoutesChange(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.allowOnly(DELIVERED);
        int before = network.tables.changes;
        for (int step = 0; step < 12; step++) {
            network.step();
            network.installer.removeIdleGroups();
        }
        assertThat(network.tables.changes).isGreaterThan(before);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void switchesGoRoundAnyCutCableByThemselves(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        for (ConnectPoint cable : network.cabling.cables.keySet()) {
            network.cabling.deadPorts.clear();
            network.cabling.cut(cable);
            network.allowOnly(DELIVERED);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileTheControllerFollowsACutAndItsRepair(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.allowOnly(DELIVERED);
        for (int cut = 0; cut < 3; cut++) {
            network.cabling.cut(network.anyCable());
            network.step();
            network.cabling.deadPorts.clear();
            network.step();
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingLoopsWhileTheNetworkSplitsAndHeals(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        for (int round = 0; round < 2; round++) {
            for (int cut = 0; cut < 4; cut++) {
                network.tables.afterEachChange = () -> {};
                network.cabling.cut(network.anyCable());
                network.step();
                network.allowOnly(DELIVERED, DROPPED);
                network.step();
            }
            network.cabling.deadPorts.clear();
            network.step();
            network.allowOnly(DELIVERED);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void twoCutsAtOnceMakeNoLoop(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.cabling.cut(network.anyCable());
        network.cabling.cut(network.anyCable());
        network.allowOnly(DELIVERED, DROPPED);
        network.step();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingLoopsWhileAHostMoves(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        Endpoint host = network.hosts.get(2);
        network.hosts.set(2, new Endpoint(host.number(), host.mac(), network.cabling.addPort(network.anySwitch())));
        network.allowOnly(DELIVERED, AT_CONTROLLER, MISDELIVERED);
        network.step();
        network.allowOnly(DELIVERED);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileASwitchStalls(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.allowOnly(DELIVERED);
        network.tables.stalled.add(Cabling.device(network.anySwitch()));
        network.steps(4);
        network.tables.resume();
        network.settle();
    }

    @Test
    void aSwitchThatRefusesIsReportedAndKeepsForwarding() throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(1);
        network.allowOnly(DELIVERED);
        DeviceId refusing = Cabling.device(2);
        network.tables.refusing.add(refusing);
        network.steps(6);
        assertThat(network.installer.behind()).containsExactly(refusing);
        network.seconds += 1000;
        network.steps(2);
        network.tables.refusing.clear();
        network.settle();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileASwitchIsOutOfReach(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.allowOnly(DELIVERED);
        network.cabling.disconnected.add(Cabling.device(network.anySwitch()));
        network.steps(3);
        network.cabling.disconnected.clear();
        network.settle();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSwitchThatRestartsEmptyGetsEverythingBack(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        DeviceId device = Cabling.device(network.anySwitch());
        network.tables.empty(device);
        network.installer.reportEmptied(device);
        network.allowOnly(DELIVERED, DROPPED, AT_CONTROLLER);
        network.settle();
        network.allowOnly(DELIVERED);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileARestartedControllerTakesOver(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.steps(3);
        network.allowOnly(DELIVERED);
        network.tables.forgetStore();
        network.takeCharge();
        network.cabling.undiscovered.addAll(network.cabling.cables.keySet());
        network.cabling.disconnected.add(Cabling.device(network.anySwitch()));
        network.steps(4);
        network.cabling.undiscovered.clear();
        network.steps(4);
        network.cabling.disconnected.clear();
        network.settle();
        assertNothingIsLeftOver(network);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPacketArrivesWhileAnotherNodeTakesOver(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.steps(3);
        network.allowOnly(DELIVERED);
        network.takeCharge();
        network.settle();
        assertNothingIsLeftOver(network);
    }

    /** As under a new master of stock ONOS, which holds the switch's groups back for a while. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theOldRoutesOutlastASwitchThatRefusesWhileItIsTakenOver(long seed) throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(seed);
        network.steps(3);
        network.allowOnly(DELIVERED);
        if (seed % 2 == 0) {
            network.tables.forgetStore();
        }
        network.takeCharge();
        network.tables.refusing.add(Cabling.device(1));
        network.steps(20);
        network.tables.refusing.clear();
        network.settle();
        network.settle();
        assertNothingIsLeftOver(network);
    }

    @Test
    void steadyRoutesCauseNoChanges() throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(2);
        network.settings = network.settings.withMode("ecmp");
        network.steps(30);
        int before = network.tables.changes;
        network.steps(30);
        assertThat(network.tables.changes).isEqualTo(before);
    }

    @Test
    void offLeavesOnlyTheRuleForProbesAndClearingLeavesNothing() throws InterruptedException {
        ModelledNetwork network = ModelledNetwork.running(3);
        network.settings = network.settings.withMode("off");
        network.settle();
        assertThat(network.tables.rules(Cabling.device(0))).hasSize(1);
        assertThat(network.tables.groupCount()).isZero();

        network.settings = network.settings.withMode("min-delay");
        network.settle();
        network.allowOnly(DELIVERED);

        network.tables.afterEachChange = () -> {};
        network.installer.clear();
        assertThat(network.tables.ruleCount()).isZero();
        assertThat(network.tables.groupCount()).isZero();
    }

    private static void assertNothingIsLeftOver(ModelledNetwork network) throws InterruptedException {
        network.step();
        assertThat(network.tables.ruleCount()).isEqualTo(network.installer.ruleCount());
        assertThat(network.tables.groupCount()).isEqualTo(network.installer.groupCount());
    }
}
