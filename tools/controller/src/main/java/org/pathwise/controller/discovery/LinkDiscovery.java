package org.pathwise.controller.discovery;

import java.nio.ByteBuffer;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.Device;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Link;
import org.onosproject.net.LinkKey;
import org.onosproject.net.Port;
import org.onosproject.net.device.DeviceEvent;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.device.PortStatistics;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.link.DefaultLinkDescription;
import org.onosproject.net.link.LinkDescription;
import org.onosproject.net.link.LinkProvider;
import org.onosproject.net.link.LinkProviderService;
import org.onosproject.net.packet.DefaultOutboundPacket;
import org.onosproject.net.packet.PacketContext;
import org.onosproject.net.packet.PacketProcessor;
import org.onosproject.net.packet.PacketService;
import org.onosproject.net.provider.AbstractProvider;
import org.onosproject.net.provider.ProviderId;
import org.pathwise.controller.discovery.LinkProbes.Probe;

/**
 * Finds links by sending a signed frame out of every port. A link goes when either port does, or after a silence.
 * All state belongs to one thread, which must also be the one to call {@link #tick}.
 */
public final class LinkDiscovery extends AbstractProvider implements LinkProvider, PacketProcessor {
    /** A port that has just come up is probed this soon, and then ever more rarely. */
    private static final long FIRST_INTERVAL_MS = 50;

    private static final long STEADY_INTERVAL_MS = 3_000;
    private static final long SILENCE_MS = 10_000;
    /** A link that delivers data but no probes is congested, and is given longer. */
    private static final long CONGESTED_SILENCE_MS = 60_000;

    private static final long BUSY_PACKETS_PER_SECOND = 10;

    private static final long RESCAN_INTERVAL_MS = 1_000;

    private record Schedule(long dueMs, long intervalMs) {}

    private final DeviceService devices;
    private final Predicate<DeviceId> mastered;
    private final PacketService packets;
    private final LinkProbes probes;
    private final InstantSource clock;
    private final Executor thread;
    private final LinkProviderService core;

    private final Map<ConnectPoint, Schedule> ports = new HashMap<>();
    private final Map<LinkKey, Long> heardMs = new HashMap<>();
    private final Map<ConnectPoint, Long> newestSentMs = new HashMap<>();
    private long rescanMs;

    public LinkDiscovery(
            DeviceService devices,
            Predicate<DeviceId> mastered,
            PacketService packets,
            LinkProbes probes,
            InstantSource clock,
            Executor thread,
            Function<LinkProvider, LinkProviderService> registration) {
        super(new ProviderId("lldp", "org.onosproject.provider.lldp"));
        this.devices = devices;
        this.mastered = mastered;
        this.packets = packets;
        this.probes = probes;
        this.clock = clock;
        this.thread = thread;
        core = registration.apply(this);
    }

    /** Sends the probes that are due, and drops the links that have fallen silent. */
    public void tick() {
        long nowMs = clock.millis();
        if (nowMs >= rescanMs) {
            rescanMs = nowMs + RESCAN_INTERVAL_MS;
            rescan();
            expire(nowMs);
        }
        ports.replaceAll((port, schedule) -> {
            if (nowMs < schedule.dueMs()) {
                return schedule;
            }
            packets.emit(new DefaultOutboundPacket(
                    port.deviceId(),
                    DefaultTrafficTreatment.builder().setOutput(port.port()).build(),
                    ByteBuffer.wrap(probes.write(new Probe(port, nowMs)))));
            return new Schedule(nowMs + schedule.intervalMs(), Math.min(2 * schedule.intervalMs(), STEADY_INTERVAL_MS));
        });
    }

    public void deviceChanged(DeviceEvent event) {
        if (event.type() == DeviceEvent.Type.PORT_STATS_UPDATED) {
            return;
        }
        DeviceId device = event.subject().id();
        boolean deviceLost = event.port() == null && !devices.isAvailable(device);
        thread.execute(() -> {
            if (deviceLost) {
                forget(end -> end.deviceId().equals(device));
                core.linksVanished(device);
            } else if (Ports.wentDown(event)) {
                ConnectPoint port = new ConnectPoint(device, event.port().number());
                forget(port::equals);
                core.linksVanished(port);
            }
            rescanMs = 0;
        });
    }

    @Override
    public void process(PacketContext context) {
        Ethernet frame = context.inPacket().parsed();
        if (frame != null && frame.getEtherType() == Ethernet.TYPE_LLDP) {
            context.block();
            ConnectPoint at = context.inPacket().receivedFrom();
            probes.read(context.inPacket().unparsed().array())
                    .ifPresent(probe -> thread.execute(() -> heard(probe, at)));
        }
    }

    /** A host sees the probes for its own port. Each counts once and while fresh, so it cannot use them later. */
    private void heard(Probe probe, ConnectPoint at) {
        long nowMs = clock.millis();
        ConnectPoint source = probe.source();
        boolean fresh = nowMs - probe.sentMs() < SILENCE_MS && probe.sentMs() > newestSentMs.getOrDefault(source, 0L);
        if (!fresh || source.equals(at) || !isUp(source) || !isUp(at)) {
            return;
        }
        newestSentMs.put(source, probe.sentMs());
        LinkKey link = LinkKey.linkKey(source, at);
        if (heardMs.put(link, nowMs) == null) {
            hurry(at);
        }
        core.linkDetected(describe(link));
    }

    private void expire(long nowMs) {
        heardMs.entrySet().removeIf(entry -> {
            LinkKey link = entry.getKey();
            long silentMs = nowMs - entry.getValue();
            if (!mastered.test(link.dst().deviceId())) {
                return true;
            }
            if (silentMs > SILENCE_MS && (silentMs > CONGESTED_SILENCE_MS || !isBusy(link.dst()))) {
                core.linkVanished(describe(link));
                return true;
            }
            if (silentMs > STEADY_INTERVAL_MS + RESCAN_INTERVAL_MS) {
                hurry(link.src());
            }
            return false;
        });
        newestSentMs.values().removeIf(sentMs -> nowMs - sentMs > SILENCE_MS);
    }

    private void rescan() {
        Set<ConnectPoint> up = new HashSet<>();
        for (Device device : devices.getAvailableDevices()) {
            if (mastered.test(device.id())) {
                devices.getPorts(device.id()).stream()
                        .filter(port -> port.isEnabled() && !port.number().isLogical())
                        .forEach(port -> up.add(new ConnectPoint(device.id(), port.number())));
            }
        }
        ports.keySet().retainAll(up);
        up.forEach(port -> ports.putIfAbsent(port, new Schedule(0, FIRST_INTERVAL_MS)));
    }

    private void hurry(ConnectPoint port) {
        ports.replace(port, new Schedule(0, FIRST_INTERVAL_MS));
    }

    private void forget(Predicate<ConnectPoint> lost) {
        ports.keySet().removeIf(lost);
        heardMs.keySet().removeIf(link -> lost.test(link.src()) || lost.test(link.dst()));
    }

    private boolean isUp(ConnectPoint end) {
        Port port = devices.getPort(end.deviceId(), end.port());
        return port != null && port.isEnabled() && devices.isAvailable(end.deviceId());
    }

    private boolean isBusy(ConnectPoint port) {
        PortStatistics delta = devices.getDeltaStatisticsForPort(port.deviceId(), port.port());
        return delta != null
                && delta.packetsReceived()
                        > BUSY_PACKETS_PER_SECOND * (delta.durationSec() + delta.durationNano() / 1e9);
    }

    private static LinkDescription describe(LinkKey link) {
        return new DefaultLinkDescription(link.src(), link.dst(), Link.Type.DIRECT);
    }
}
