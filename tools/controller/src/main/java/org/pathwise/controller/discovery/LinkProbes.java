package org.pathwise.controller.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.PortNumber;
import org.onosproject.openflow.controller.Dpid;
import org.pathwise.controller.codec.Values;

/** Writes and reads LLDP frames (IEEE 802.1AB) that are signed, so that a host cannot make one up. */
public final class LinkProbes {
    /** Where and when a frame was sent. */
    record Probe(ConnectPoint source, long sentMs) {}

    /** To the nearest bridge's group address, from a locally administered one. */
    private static final byte[] ADDRESSES = {0x01, (byte) 0x80, (byte) 0xc2, 0, 0, 0x0e, 0x02, 'P', 'W', 0, 0, 1};

    private static final int CHASSIS_TLV = 1;
    private static final int PORT_TLV = 2;
    private static final int TIME_TO_LIVE_TLV = 3;
    private static final int ORGANIZATION_TLV = 127;
    private static final byte LOCALLY_ASSIGNED = 7;
    private static final short TIME_TO_LIVE_SECONDS = 10;
    /** A locally administered identifier, then the version of our payload. */
    private static final byte[] ORGANIZATION = {0x02, 'P', 'W', 1};

    private static final int CHASSIS_OFFSET = 17;
    private static final int PORT_OFFSET = 28;
    private static final int TIME_OFFSET = 42;
    private static final int SIGNATURE_BYTES = 16;
    private static final int FRAME_BYTES = 68;

    private final HashFunction signer;

    /** The secret is the cluster's, as a link's two ends may have different masters. */
    public LinkProbes(String secret) {
        signer = Hashing.hmacSha256(secret.getBytes(UTF_8));
    }

    byte[] write(Probe probe) {
        ByteBuffer frame = ByteBuffer.allocate(FRAME_BYTES).put(ADDRESSES).putShort(Ethernet.TYPE_LLDP);
        tlv(frame, CHASSIS_TLV, 1 + Long.BYTES)
                .put(LOCALLY_ASSIGNED)
                .putLong(Values.dpid(probe.source().deviceId()).value());
        tlv(frame, PORT_TLV, 1 + Integer.BYTES).put(LOCALLY_ASSIGNED).putInt((int)
                probe.source().port().toLong());
        tlv(frame, TIME_TO_LIVE_TLV, Short.BYTES).putShort(TIME_TO_LIVE_SECONDS);
        tlv(frame, ORGANIZATION_TLV, ORGANIZATION.length + Long.BYTES + SIGNATURE_BYTES)
                .put(ORGANIZATION)
                .putLong(probe.sentMs());
        // The two bytes left at zero are the closing TLV.
        return frame.put(signer.hashBytes(frame.array(), 0, frame.position()).asBytes(), 0, SIGNATURE_BYTES)
                .array();
    }

    /** Empty unless the frame is, byte for byte, one that this cluster would write. */
    Optional<Probe> read(byte[] frame) {
        if (frame.length < FRAME_BYTES) {
            return Optional.empty();
        }
        ByteBuffer fields = ByteBuffer.wrap(frame);
        ConnectPoint source = new ConnectPoint(
                Values.device(new Dpid(fields.getLong(CHASSIS_OFFSET))),
                PortNumber.portNumber(Integer.toUnsignedLong(fields.getInt(PORT_OFFSET))));
        return Optional.of(new Probe(source, fields.getLong(TIME_OFFSET)))
                .filter(claim -> MessageDigest.isEqual(write(claim), Arrays.copyOf(frame, FRAME_BYTES)));
    }

    private static ByteBuffer tlv(ByteBuffer frame, int type, int length) {
        return frame.putShort((short) (type << 9 | length));
    }
}
