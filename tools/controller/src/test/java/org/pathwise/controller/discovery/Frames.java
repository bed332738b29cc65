package org.pathwise.controller.discovery;

import java.nio.ByteBuffer;
import org.onlab.packet.DeserializationException;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultDevice;
import org.onosproject.net.DefaultPort;
import org.onosproject.net.Device;
import org.onosproject.net.device.DeviceEvent;
import org.onosproject.net.packet.DefaultInboundPacket;
import org.onosproject.net.packet.PacketContext;
import org.pathwise.controller.Recorder;

/** What discovery hears of: frames and port events. */
final class Frames {
    static final ConnectPoint A = ConnectPoint.deviceConnectPoint("of:0000000000000001/1");
    static final ConnectPoint B = ConnectPoint.deviceConnectPoint("of:8000000000000002/7");

    private Frames() {}

    static PacketContext arriving(ConnectPoint at, byte[] frame) {
        try {
            var packet = new DefaultInboundPacket(
                    at, Ethernet.deserializer().deserialize(frame, 0, frame.length), ByteBuffer.wrap(frame));
            return new Recorder<>(PacketContext.class)
                    .answer("inPacket", none -> packet)
                    .answer("block", none -> false)
                    .fake;
        } catch (DeserializationException e) {
            throw new AssertionError(e);
        }
    }

    static Device deviceOf(ConnectPoint port) {
        return new DefaultDevice(null, port.deviceId(), Device.Type.SWITCH, "", "", "", "", null);
    }

    static DeviceEvent down(ConnectPoint port) {
        return new DeviceEvent(
                DeviceEvent.Type.PORT_UPDATED, deviceOf(port), new DefaultPort(deviceOf(port), port.port(), false));
    }
}
