package org.pathwise.onos.multicast;

import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.onlab.packet.DeserializationException;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPv4;
import org.onlab.packet.Ip4Address;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.packet.InboundPacket;

/** A frame that came to the controller: IGMP, or data for a group that no rule took. */
final class Sighting {
    final ConnectPoint port;
    final Ethernet frame;
    final byte[] bytes;

    private Sighting(ConnectPoint port, Ethernet frame, byte[] bytes) {
        this.port = port;
        this.frame = frame;
        this.bytes = bytes;
    }

    /** Null for any other frame. */
    static @Nullable Sighting of(InboundPacket packet) {
        Ethernet frame = packet.parsed();
        if (frame == null || !(frame.getPayload() instanceof IPv4)) {
            return null;
        }
        IPv4 header = (IPv4) frame.getPayload();
        if (header.getProtocol() != IPv4.PROTOCOL_IGMP
                && !Igmp.isGroup(Ip4Address.valueOf(header.getDestinationAddress()))) {
            return null;
        }
        ByteBuffer data = packet.unparsed().duplicate();
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        return new Sighting(packet.receivedFrom(), frame, bytes);
    }

    /** The form in which it travels to the deciding node. */
    String toText() {
        return Base64.getEncoder().encodeToString(bytes) + " " + port;
    }

    static Sighting fromText(String text) {
        String[] parts = text.split(" ", 2);
        byte[] bytes = Base64.getDecoder().decode(parts[0]);
        try {
            Ethernet frame = Ethernet.deserializer().deserialize(bytes, 0, bytes.length);
            return new Sighting(ConnectPoint.deviceConnectPoint(parts[1]), frame, bytes);
        } catch (DeserializationException e) {
            throw new IllegalArgumentException("another node sent a frame that cannot be read", e);
        }
    }

    IPv4 header() {
        return (IPv4) frame.getPayload();
    }

    /** A frame under a label is a tree's own, which came back in over a link that is not yet discovered. */
    boolean isData() {
        return header().getProtocol() != IPv4.PROTOCOL_IGMP
                && frame.getDestinationMAC().equals(Igmp.macOf(stream().group()));
    }

    Stream stream() {
        return new Stream(
                Ip4Address.valueOf(header().getDestinationAddress()),
                Ip4Address.valueOf(header().getSourceAddress()),
                port);
    }
}
