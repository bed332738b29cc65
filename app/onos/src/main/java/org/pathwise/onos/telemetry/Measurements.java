package org.pathwise.onos.telemetry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.telemetry.LinkMeter;
import org.pathwise.routing.telemetry.LinkMonitor;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPacketIn;
import org.projectfloodlight.openflow.protocol.OFPortStatsEntry;
import org.projectfloodlight.openflow.protocol.OFPortStatsReply;
import org.projectfloodlight.openflow.protocol.OFQueueStatsEntry;
import org.projectfloodlight.openflow.protocol.OFQueueStatsReply;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.types.OFPort;

/** What to ask each switch, and what its answers mean for the links. It has no clock; any thread may call it. */
final class Measurements {
    /** A probe with its checksum, preamble and gap. */
    private static final int PROBE_WIRE_BITS = (ProbeFrames.FRAME_BYTES + 24) * 8;

    private static final double MAX_PROBE_SHARE = 0.018;

    /** A switch that has shown no queue is asked again only once in so many rounds. */
    private static final int QUEUE_RETRY_ROUNDS = 10;

    private static final long UNSUPPORTED_DURATION = 0xffff_ffffL;

    private final ProbeFrames frames = new ProbeFrames();
    private final LinkMonitor monitor = new LinkMonitor();
    private final List<Switch> switches = new ArrayList<>();
    private final Map<ConnectPoint, LinkMeter> edgePorts = new HashMap<>();
    private final long originNanos;
    private final Heartbeat heartbeat;
    private Fabric fabric = Fabric.EMPTY;
    private long[] nextProbeNanos = new long[0];

    Measurements(long nowNanos) {
        originNanos = nowNanos;
        heartbeat = new Heartbeat(nowNanos);
    }

    /** The caller's timer has fired, and will again after so long. */
    synchronized void beat(long nowNanos, long nextInNanos) {
        heartbeat.beat(nowNanos, nextInNanos);
    }

    /** Takes a newer topology, with the configured and the claimed capacity of each link. */
    synchronized void follow(Fabric next, double[] configuredBps, double[] claimedBps) {
        fabric = next;
        edgePorts.keySet().removeIf(port -> !next.isEdge(port));
        while (switches.size() < next.network().nodeCount()) {
            switches.add(new Switch());
        }
        int known = nextProbeNanos.length;
        nextProbeNanos = Arrays.copyOf(nextProbeNanos, next.network().linkCount());
        Arrays.fill(nextProbeNanos, known, nextProbeNanos.length, originNanos);
        for (int link = 0; link < nextProbeNanos.length; link++) {
            monitor.link(link).setCapacity(configuredBps[link], claimedBps[link]);
            monitor.link(link).setConnected(next.isUp(link));
        }
    }

    /**
     * One round for one switch, to be sent in one write. The statistics come first, so that the time the switch spends
     * on them delays the reference as much as the probes.
     */
    synchronized List<OFMessage> round(int node, OFFactory factory, long nowNanos) {
        List<OFMessage> messages = new ArrayList<>();
        messages.add(Messages.portStatistics(factory));
        if (switches.get(node).wantsQueueStatistics()) {
            messages.add(Messages.queueStatistics(factory));
        }
        switches.get(node).channel.referenceSent(nowNanos);
        messages.add(Messages.packetOut(factory, OFPort.CONTROLLER, frames.write(Probe.reference(node, nowNanos))));
        for (int link : fabric.network().outLinks(node)) {
            if (fabric.isUp(link) && nowNanos - nextProbeNanos[link] >= 0) {
                LinkMeter meter = monitor.link(link);
                double spacingSeconds = PROBE_WIRE_BITS / (MAX_PROBE_SHARE * meter.capacityBps());
                nextProbeNanos[link] = nowNanos + (long) (spacingSeconds * 1e9);
                OFPort port = OFPort.of((int) fabric.source(link).port().toLong());
                messages.add(
                        Messages.packetOut(factory, port, frames.write(new Probe(link, meter.probeSent(), nowNanos))));
            }
        }
        return messages;
    }

    /** Takes any message from a switch, and ignores what is not a measurement. */
    void received(DeviceId device, OFMessage message, long nowNanos) {
        if (message instanceof OFPacketIn) {
            OFPacketIn packet = (OFPacketIn) message;
            Probe probe = frames.read(packet.getData());
            if (probe != null) {
                probeReturned(probe, device, Messages.inPort(packet), nowNanos);
            }
        } else if (message instanceof OFPortStatsReply) {
            portStatistics(device, ((OFPortStatsReply) message).getEntries(), seconds(nowNanos));
        } else if (message instanceof OFQueueStatsReply) {
            queueStatistics(device, ((OFQueueStatsReply) message).getEntries(), seconds(nowNanos));
        }
    }

    /** The state of each link of a fabric, which may be a moment newer or older than the one followed. */
    synchronized LinkState[] states(Fabric asked) {
        LinkState[] states = monitor.states(asked.network().linkCount());
        Arrays.setAll(states, link -> asked.isUp(link) ? states[link] : LinkState.DOWN);
        return states;
    }

    synchronized List<LinkReading> readings(Fabric asked) {
        LinkState[] states = states(asked);
        List<LinkReading> readings = new ArrayList<>();
        for (int link = 0; link < states.length; link++) {
            readings.add(new LinkReading(states[link], monitor.link(link)));
        }
        return readings;
    }

    synchronized void forgetCapacities() {
        monitor.forgetCapacities();
    }

    synchronized TrafficTotals totals(double roundSeconds) {
        double deliveredBps =
                edgePorts.values().stream().mapToDouble(LinkMeter::rateBps).sum();
        return new TrafficTotals(states(fabric), deliveredBps, ProbeFrames.FRAME_BYTES * 8 / roundSeconds);
    }

    private synchronized void probeReturned(Probe probe, DeviceId device, OFPort port, long nowNanos) {
        if (probe.isReference()) {
            if (port.equals(OFPort.CONTROLLER) && fabric.device(probe.node()).equals(device)) {
                switches.get(probe.node()).channel.referenceReturned(probe.sentNanos(), nowNanos);
            }
            return;
        }
        int link = probe.subject();
        if (fabric.target(link).equals(point(device, port))) {
            LinkMeter meter = monitor.link(link);
            ControlChannel near = switches.get(fabric.network().from(link)).channel;
            ControlChannel far = switches.get(fabric.network().to(link)).channel;
            if (near.isLossy(nowNanos) || far.isLossy(nowNanos)) {
                meter.excuseMissingProbes();
            }
            if (!near.isKnown() || !far.isKnown() || far.isStalled(nowNanos) || heartbeat.isPaused(nowNanos)) {
                meter.probeArrivedUntimed(probe.sequence(), seconds(nowNanos));
                return;
            }
            double transitMs = (nowNanos - probe.sentNanos()) / 1e6 - near.oneWayMs() - far.oneWayMs();
            // The hold-up may have struck the reference on its way back only, so it excuses waiting but not distance.
            double waitMs = Math.max(0, transitMs - meter.propagationMs());
            double excusedMs = Math.min(waitMs, near.holdUpMs(probe.sentNanos(), nowNanos));
            meter.probeArrived(probe.sequence(), transitMs - excusedMs, seconds(nowNanos));
        }
    }

    private synchronized void portStatistics(DeviceId device, List<OFPortStatsEntry> ports, double nowSeconds) {
        for (OFPortStatsEntry port : ports) {
            ConnectPoint point = point(device, port.getPortNo());
            int link = fabric.link(point);
            long bytes = port.getTxBytes().getValue();
            long packets = port.getTxPackets().getValue();
            if (fabric.isEdge(point)) {
                edgePorts
                        .computeIfAbsent(point, unknown -> new LinkMeter())
                        .portSent(bytes, packets, switchSeconds(port, nowSeconds), nowSeconds);
            } else if (link != Network.NO_LINK) {
                monitor.link(link).portSent(bytes, packets, switchSeconds(port, nowSeconds), nowSeconds);
                monitor.link(fabric.network().reverse(link))
                        .portReceived(port.getRxPackets().getValue(), nowSeconds);
            }
        }
    }

    private synchronized void queueStatistics(DeviceId device, List<OFQueueStatsEntry> queues, double nowSeconds) {
        Map<Integer, Long> dropsByLink = new HashMap<>();
        for (OFQueueStatsEntry queue : queues) {
            int link = fabric.link(point(device, queue.getPortNo()));
            long drops = queue.getTxErrors().getValue();
            if (link != Network.NO_LINK && drops >= 0) {
                dropsByLink.merge(link, drops, Long::sum);
                switches.get(fabric.network().from(link)).roundsWithoutQueues = 0;
            }
        }
        dropsByLink.forEach((link, drops) -> monitor.link(link).queueDropped(drops, nowSeconds));
    }

    /** A port's age is free of the control channel's jitter, where the switch reports it. */
    private static double switchSeconds(OFPortStatsEntry port, double nowSeconds) {
        if (port.getVersion().compareTo(OFVersion.OF_13) < 0 || port.getDurationSec() == UNSUPPORTED_DURATION) {
            return nowSeconds;
        }
        return port.getDurationNsec() == 0 && port.getDurationSec() == 0
                ? nowSeconds
                : port.getDurationSec() + port.getDurationNsec() / 1e9;
    }

    private static ConnectPoint point(DeviceId device, OFPort port) {
        return new ConnectPoint(device, PortNumber.portNumber(Integer.toUnsignedLong(port.getPortNumber())));
    }

    private double seconds(long nanos) {
        return (nanos - originNanos) / 1e9;
    }

    private static final class Switch {
        private final ControlChannel channel = new ControlChannel();
        private long roundsWithoutQueues;

        boolean wantsQueueStatistics() {
            long rounds = roundsWithoutQueues++;
            return rounds < QUEUE_RETRY_ROUNDS || rounds % QUEUE_RETRY_ROUNDS == 0;
        }
    }
}
