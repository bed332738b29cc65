package org.pathwise.onos.multicast;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.onlab.packet.Data;
import org.onlab.packet.DeserializationException;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPv4;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.packet.DefaultInboundPacket;

/** What hosts send, with IGMP put together byte by byte as RFC 2236 and RFC 3376 have it. */
final class Frames {
    static final int V2_REPORT = 0x16;
    static final int V2_LEAVE = 0x17;

    private Frames() {}

    static Sighting v2(ConnectPoint port, int host, int type, String group) {
        return igmp(port, host, ByteBuffer.allocate(8).putInt(type << 24).put(octets(group)));
    }

    static Sighting v3(ConnectPoint port, int host, int recordType, String group, String... sources) {
        ByteBuffer message = ByteBuffer.allocate(16 + 4 * sources.length)
                .putInt(0x22 << 24)
                .putInt(1)
                .putInt(recordType << 24 | sources.length)
                .put(octets(group));
        Arrays.stream(sources).forEach(source -> message.put(octets(source)));
        return igmp(port, host, message);
    }

    static Sighting data(ConnectPoint port, String source, String group) {
        return sighting(port, 1, source, group, (byte) 253, new byte[20]);
    }

    /** The Internet checksum, which is 0 over a message that holds its own. */
    static int checksum(byte[] bytes, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i += 2) {
            sum += ByteBuffer.wrap(bytes).getChar(i);
            sum = (sum & 0xffff) + (sum >> 16);
        }
        return ~sum & 0xffff;
    }

    private static Sighting igmp(ConnectPoint port, int host, ByteBuffer message) {
        message.putShort(2, (short) checksum(message.array(), 0, message.capacity()));
        return sighting(port, host, "10.0.0.99", "224.0.0.22", IPv4.PROTOCOL_IGMP, message.array());
    }

    /** It takes the way through another node of a cluster. */
    private static Sighting sighting(
            ConnectPoint port, int host, String from, String to, byte protocol, byte[] payload) {
        byte[] bytes = new Ethernet()
                .setSourceMACAddress(MacAddress.valueOf(host))
                .setDestinationMACAddress(Igmp.macOf(Ip4Address.valueOf(to)))
                .setEtherType(Ethernet.TYPE_IPV4)
                .setPayload(new IPv4()
                        .setSourceAddress(from)
                        .setDestinationAddress(to)
                        .setProtocol(protocol)
                        .setPayload(new Data(payload)))
                .serialize();
        try {
            Ethernet frame = Ethernet.deserializer().deserialize(bytes, 0, bytes.length);
            return Sighting.fromText(Sighting.of(new DefaultInboundPacket(port, frame, ByteBuffer.wrap(bytes)))
                    .toText());
        } catch (DeserializationException e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] octets(String address) {
        return Ip4Address.valueOf(address).toOctets();
    }
}
