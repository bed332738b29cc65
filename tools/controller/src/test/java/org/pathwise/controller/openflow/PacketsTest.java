package org.pathwise.controller.openflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.controller.openflow.FakeSwitch.DEVICE;
import static org.pathwise.controller.openflow.FakeSwitch.DPID;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.packet.DefaultOutboundPacket;
import org.onosproject.net.packet.PacketContext;
import org.onosproject.net.packet.PacketProviderService;
import org.onosproject.openflow.controller.OpenFlowPacketContext;
import org.pathwise.controller.Recorder;
import org.projectfloodlight.openflow.protocol.OFPacketOut;
import org.projectfloodlight.openflow.protocol.action.OFActionOutput;
import org.projectfloodlight.openflow.types.OFPort;

class PacketsTest {
    private static final byte[] FRAME = {1, 2, 3};

    private final FakeSwitch sw = new FakeSwitch();
    private final Recorder<PacketProviderService> core = new Recorder<>(PacketProviderService.class);
    private final Packets packets = new Packets(sw.controller, provider -> core.fake);

    @Test
    void onlyTheOutputsOfATreatmentAreSent() {
        var treatment = DefaultTrafficTreatment.builder()
                .pushVlan()
                .setOutput(PortNumber.portNumber(4))
                .build();
        packets.emit(new DefaultOutboundPacket(DEVICE, treatment, ByteBuffer.wrap(FRAME)));

        OFPacketOut sent = (OFPacketOut) sw.received().get(0);
        assertThat(sent.getActions())
                .extracting(action -> ((OFActionOutput) action).getPort())
                .containsExactly(OFPort.of(4));
        assertThat(sent.getInPort()).isEqualTo(OFPort.CONTROLLER);
        assertThat(sent.getData()).isEqualTo(FRAME);
    }

    @Test
    void aReceivedPacketIsSentOnOnceAndFromItsOwnPort() {
        packets.handlePacket(new Recorder<>(OpenFlowPacketContext.class)
                .answer("dpid", none -> DPID)
                .answer("inPort", none -> 2)
                .answer("unparsed", none -> FRAME)
                .answer("cookie", none -> Optional.empty())
                .answer("isHandled", none -> false)
                .fake);
        PacketContext context = core.<PacketContext>take("processPacket", 0).get(0);
        context.treatmentBuilder().setOutput(PortNumber.FLOOD);
        context.send();
        context.send();

        assertThat(sw.received())
                .extracting(sent -> ((OFPacketOut) sent).getInPort())
                .containsExactly(OFPort.of(2));
    }
}
