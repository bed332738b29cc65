package org.pathwise.onos.hosts;

import com.google.common.base.Ticker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Host;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.packet.DefaultOutboundPacket;
import org.onosproject.net.packet.InboundPacket;
import org.onosproject.net.packet.PacketContext;
import org.onosproject.net.packet.PacketProcessor;
import org.onosproject.net.packet.PacketService;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.pipeline.Tables;

/** Handles the frames of hosts that reach the controller, and keeps track of where hosts are. */
public final class HostTraffic {
    private final PacketService packets;
    private final Supplier<Fabric> fabrics;
    private final BooleanSupplier forwarding;
    private final HostDirectory directory = new HostDirectory();
    private final Relay relay;
    private final FloodGuard guard;
    private final PacketProcessor echoFilter = this::dropEcho;
    private final PacketProcessor forwarder = this::forward;

    /** While {@code forwarding} is false, frames are left to other apps. */
    public HostTraffic(PacketService packets, Supplier<Fabric> fabrics, BooleanSupplier forwarding, Ticker ticker) {
        this.packets = packets;
        this.fabrics = fabrics;
        this.forwarding = forwarding;
        relay = new Relay(ticker);
        guard = new FloodGuard(ticker);
    }

    public void start() {
        // The first comes before ONOS learns hosts; the second before its fwd and proxyarp, which skip what is handled.
        packets.addProcessor(echoFilter, PacketProcessor.advisor(0));
        packets.addProcessor(forwarder, PacketProcessor.director(0));
    }

    public void stop() {
        packets.removeProcessor(forwarder);
        packets.removeProcessor(echoFilter);
    }

    public Endpoints hosts() {
        return directory.endpoints();
    }

    /** Takes in ONOS's hosts. One thread calls this. */
    public Endpoints update(Iterable<Host> hosts, Fabric fabric) {
        return directory.update(hosts, fabric, relay::isSuspect);
    }

    /** The ports and EtherTypes that the switches should drop for now. */
    public Set<Map.Entry<ConnectPoint, Short>> floods() {
        return guard.floods();
    }

    private void dropEcho(PacketContext context) {
        if (isOurs(context) && !isProbe(context.inPacket()) && relay.isEcho(context.inPacket())) {
            context.block();
        }
    }

    private void forward(PacketContext context) {
        if (!isOurs(context)) {
            return;
        }
        context.block();
        InboundPacket packet = context.inPacket();
        Fabric fabric = fabrics.get();
        if (isProbe(packet) && !fabric.isEdge(packet.receivedFrom())) {
            return;
        }
        List<ConnectPoint> exits = isProbe(packet) ? List.of() : relay.exits(packet, fabric, hosts());
        if (guard.admits(packet.receivedFrom(), packet.parsed().getEtherType(), exits.size())) {
            Map<DeviceId, TrafficTreatment.Builder> outputs = new HashMap<>();
            exits.forEach(exit -> outputs.computeIfAbsent(exit.deviceId(), device -> DefaultTrafficTreatment.builder())
                    .setOutput(exit.port()));
            outputs.forEach((device, treatment) -> packets.emit(new DefaultOutboundPacket(
                    device, treatment.build(), packet.unparsed().duplicate())));
        }
    }

    private boolean isOurs(PacketContext context) {
        Ethernet frame = context.inPacket().parsed();
        return frame != null
                && !context.isHandled()
                && frame.getEtherType() != Ethernet.TYPE_LLDP
                && frame.getEtherType() != Ethernet.TYPE_BSN
                && (isProbe(context.inPacket()) || forwarding.getAsBoolean());
    }

    private static boolean isProbe(InboundPacket packet) {
        return packet.parsed().getEtherType() == Tables.PROBE_ETHER_TYPE;
    }
}
