package org.pathwise.onos.telemetry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.routing.network.LinkState;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPacketInReason;
import org.projectfloodlight.openflow.protocol.OFPacketOut;
import org.projectfloodlight.openflow.protocol.OFPortStatsRequest;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.protocol.action.OFActionOutput;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.U64;

/** A model of two switches, a cable and their control channels. Link n leaves switch n. */
final class TwoSwitches {
    static final double ROUND_MS = 200;
    private static final OFFactory OF = OFFactories.getFactory(OFVersion.OF_13);

    final Measurements measurements = new Measurements(0);
    final double[] channelMs = {1, 1};
    final double[] stalledUntilMs = {0, 0};
    final double[] transitMs = {10, 10};
    final boolean[] silent = {false, false};
    final boolean[] masterless = {false, false};
    final long[] sentBytes = {0, 0};
    final long[] drops = {0, 0};
    final List<byte[]> framesOnLink0 = new ArrayList<>();
    double pausedUntilMs;
    boolean catchesProbes = true;
    double dataBps;
    double nowMs;

    private final Fabric fabric = Cabling.of(0, 1);
    private final long[] receivedPackets = {0, 0};
    private final Queue<Map.Entry<Double, Runnable>> events =
            new PriorityQueue<>(Comparator.comparingDouble(Map.Entry::getKey));
    private long eventCount;

    TwoSwitches(double capacityBps) {
        measurements.follow(fabric, new double[] {capacityBps, capacityBps}, new double[2]);
        round();
    }

    void run(double seconds) {
        double endMs = nowMs + seconds * 1e3;
        while (events.element().getKey() <= endMs) {
            nowMs = events.element().getKey();
            events.remove().getValue().run();
        }
        nowMs = endMs;
    }

    LinkReading reading() {
        return measurements.readings(fabric).get(0);
    }

    LinkState state() {
        return reading().state();
    }

    /** A frame reaches a switch's port. */
    void arrive(int node, OFPort port, byte[] frame) {
        report(
                node,
                OF.buildPacketIn()
                        .setReason(OFPacketInReason.ACTION)
                        .setMatch(OF.buildMatch()
                                .setExact(MatchField.IN_PORT, port)
                                .build())
                        .setData(frame)
                        .build());
    }

    private void round() {
        if (nowMs < pausedUntilMs) {
            at(pausedUntilMs + 0.5, this::round);
            return;
        }
        measurements.beat(nanos(), (long) (ROUND_MS * 1e6));
        sentBytes[0] += (long) (dataBps / 8 * ROUND_MS / 1e3);
        for (int node : new int[] {0, 1}) {
            for (OFMessage message : measurements.round(node, OF, nanos())) {
                overChannel(node, () -> obey(node, message));
            }
        }
        at(nowMs + ROUND_MS, this::round);
    }

    private void obey(int node, OFMessage message) {
        OFPort cable = OFPort.of(Cabling.portTo(1 - node));
        if (message instanceof OFPacketOut) {
            emit(node, (OFPacketOut) message);
        } else if (message instanceof OFPortStatsRequest) {
            report(
                    node,
                    OF.buildPortStatsReply()
                            .setEntries(List.of(OF.buildPortStatsEntry()
                                    .setPortNo(cable)
                                    .setTxBytes(U64.of(sentBytes[node]))
                                    .setTxPackets(U64.of(sentBytes[node] / 1000))
                                    .setRxPackets(U64.of(receivedPackets[node]))
                                    .setDurationSec((long) (nowMs / 1e3))
                                    .setDurationNsec(nanos() % 1_000_000_000)
                                    .build()))
                            .build());
        } else {
            report(
                    node,
                    OF.buildQueueStatsReply()
                            .setEntries(List.of(OF.buildQueueStatsEntry()
                                    .setPortNo(cable)
                                    .setTxErrors(U64.of(drops[node]))
                                    .build()))
                            .build());
        }
    }

    private void emit(int node, OFPacketOut out) {
        if (((OFActionOutput) out.getActions().get(0)).getPort().equals(OFPort.CONTROLLER)) {
            arrive(node, OFPort.CONTROLLER, out.getData());
            return;
        }
        if (node == 0) {
            framesOnLink0.add(out.getData());
        }
        if (!silent[node]) {
            at(nowMs + transitMs[node], () -> {
                receivedPackets[1 - node]++;
                if (catchesProbes) {
                    arrive(1 - node, OFPort.of(Cabling.portTo(node)), out.getData());
                }
            });
        }
    }

    private void report(int node, OFMessage message) {
        overChannel(node, () -> measurements.received(fabric.device(node), message, nanos()));
    }

    private void overChannel(int node, Runnable arrival) {
        if (masterless[node]) {
            return;
        }
        at(Math.max(Math.max(nowMs, pausedUntilMs), stalledUntilMs[node]) + channelMs[node], arrival);
    }

    /** What is due at the same time keeps its order, as over TCP. */
    private void at(double timeMs, Runnable event) {
        events.add(Map.entry(timeMs + 1e-9 * eventCount++, event));
    }

    private long nanos() {
        return (long) (nowMs * 1e6);
    }
}
