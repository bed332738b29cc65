package org.pathwise.controller.openflow;

import static org.pathwise.controller.codec.Values.device;
import static org.pathwise.controller.codec.Values.port;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.flow.instructions.Instruction;
import org.onosproject.net.packet.DefaultInboundPacket;
import org.onosproject.net.packet.DefaultOutboundPacket;
import org.onosproject.net.packet.DefaultPacketContext;
import org.onosproject.net.packet.InboundPacket;
import org.onosproject.net.packet.OutboundPacket;
import org.onosproject.net.packet.PacketProvider;
import org.onosproject.net.packet.PacketProviderService;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowPacketContext;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.onosproject.openflow.controller.PacketListener;
import org.pathwise.controller.codec.Actions;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.types.OFBufferId;
import org.projectfloodlight.openflow.types.OFPort;

/** Carries packets between switches and ONOS's packet processors. */
public final class Packets extends OpenFlowProvider implements PacketProvider, PacketListener {
    private final PacketProviderService core;

    public Packets(OpenFlowController controller, Function<PacketProvider, PacketProviderService> registration) {
        super(controller);
        core = registration.apply(this);
    }

    /** Only a treatment's outputs count, so that no app comes to rely on more than stock ONOS gives it. */
    @Override
    public void emit(OutboundPacket packet) {
        OpenFlowSwitch sw = connection(packet.sendThrough());
        List<Instruction> outputs = packet.treatment().allInstructions().stream()
                .filter(instruction -> instruction.type() == Instruction.Type.OUTPUT)
                .toList();
        if (sw == null || outputs.isEmpty()) {
            return;
        }
        OFFactory factory = sw.factory();
        sw.sendMsg(factory.buildPacketOut()
                .setBufferId(OFBufferId.NO_BUFFER)
                .setActions(Actions.encode(factory, outputs))
                .setData(packet.data().array())
                .setInPort(packet.inPort() == null ? OFPort.CONTROLLER : port(packet.inPort()))
                .build());
    }

    @Override
    public void handlePacket(OpenFlowPacketContext received) {
        ConnectPoint from = new ConnectPoint(device(received.dpid()), port(OFPort.of(received.inPort())));
        Ethernet frame = received.parsed();
        byte[] bytes = received.unparsed();
        InboundPacket in = new DefaultInboundPacket(from, frame, ByteBuffer.wrap(bytes), received.cookie());
        OutboundPacket out = new DefaultOutboundPacket(from.deviceId(), null, ByteBuffer.wrap(bytes));
        core.processPacket(new DefaultPacketContext(System.currentTimeMillis(), in, out, received.isHandled()) {
            @Override
            public void send() {
                if (!block()) {
                    emit(new DefaultOutboundPacket(
                            from.deviceId(), treatmentBuilder().build(), out.data(), from.port()));
                }
            }
        });
    }
}
