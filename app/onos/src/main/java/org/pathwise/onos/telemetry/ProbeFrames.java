package org.pathwise.onos.telemetry;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.pipeline.Tables;

/** Writes and reads probes as Ethernet frames of the smallest size, signed with a key that only this object holds. */
final class ProbeFrames {
    static final int FRAME_BYTES = 60;

    /** Locally administered unicast addresses, destination first. */
    private static final byte[] ADDRESSES = {2, 'P', 'W', 0, 0, 1, 2, 'P', 'W', 0, 0, 2};

    private static final int HEADER_BYTES = ADDRESSES.length + Short.BYTES;
    private static final int SIGNED_BYTES = HEADER_BYTES + Integer.BYTES + 2 * Long.BYTES;
    private static final int SIGNATURE_BYTES = FRAME_BYTES - SIGNED_BYTES;
    private static final int KEY_BYTES = 32;

    private final HashFunction hmac;

    ProbeFrames() {
        byte[] key = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(key);
        hmac = Hashing.hmacSha256(key);
    }

    byte[] write(Probe probe) {
        byte[] frame = new byte[FRAME_BYTES];
        ByteBuffer.wrap(frame)
                .put(ADDRESSES)
                .putShort(Tables.PROBE_ETHER_TYPE)
                .putInt(probe.subject())
                .putLong(probe.sequence())
                .putLong(probe.sentNanos())
                .put(signature(frame));
        return frame;
    }

    /** The probe in a frame, or null unless this object wrote it. */
    @Nullable
    Probe read(byte[] frame) {
        ByteBuffer bytes = ByteBuffer.wrap(frame);
        if (frame.length < FRAME_BYTES
                || bytes.getShort(ADDRESSES.length) != Tables.PROBE_ETHER_TYPE
                || !MessageDigest.isEqual(signature(frame), Arrays.copyOfRange(frame, SIGNED_BYTES, FRAME_BYTES))) {
            return null;
        }
        bytes.position(HEADER_BYTES);
        return new Probe(bytes.getInt(), bytes.getLong(), bytes.getLong());
    }

    private byte[] signature(byte[] frame) {
        return Arrays.copyOf(hmac.hashBytes(frame, 0, SIGNED_BYTES).asBytes(), SIGNATURE_BYTES);
    }
}
