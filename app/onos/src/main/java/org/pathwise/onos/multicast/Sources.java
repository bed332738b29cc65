package org.pathwise.onos.multicast;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;

/** The streams that are being sent. One is learned from its first packet, and forgotten after a long silence. */
final class Sources {
    static final int MAX_STREAMS = 1000;

    /** Keeps one host from using them all up. */
    static final int MAX_PER_PORT = 250;

    /** Many times the period at which ONOS reads the rules' counters. */
    static final double SILENCE_SECONDS = 120;

    private final ToLongFunction<Stream> packetCounts;
    private final Map<Stream, Activity> streams = new LinkedHashMap<>();
    private final Map<ConnectPoint, Integer> countsByPort = new HashMap<>();

    /** {@code packetCounts} reads the counter of a stream's first rule, which starts again when the rule changes. */
    Sources(ToLongFunction<Stream> packetCounts) {
        this.packetCounts = packetCounts;
    }

    /** Returns false if the stream is new and there is no room for it. */
    boolean admit(Stream stream, double nowSeconds) {
        if (!streams.containsKey(stream)) {
            if (streams.size() >= MAX_STREAMS || countsByPort.getOrDefault(stream.entry(), 0) >= MAX_PER_PORT) {
                return false;
            }
            streams.put(stream, new Activity(0, nowSeconds));
            countsByPort.merge(stream.entry(), 1, Integer::sum);
        }
        return true;
    }

    /** The streams that remain. */
    Set<Stream> maintain(Fabric fabric, double nowSeconds) {
        for (Map.Entry<Stream, Activity> entry : Map.copyOf(streams).entrySet()) {
            Stream stream = entry.getKey();
            boolean gone = !fabric.isEdge(stream.entry());
            if (!gone && nowSeconds - entry.getValue().seconds >= SILENCE_SECONDS) {
                long packets = packetCounts.applyAsLong(stream);
                gone = packets == 0 || packets == entry.getValue().packets;
                streams.put(stream, new Activity(packets, nowSeconds));
            }
            if (gone) {
                streams.remove(stream);
                countsByPort.computeIfPresent(stream.entry(), (port, count) -> count == 1 ? null : count - 1);
            }
        }
        return streams.keySet();
    }

    /** A reading of the counter. */
    private static final class Activity {
        final long packets;
        final double seconds;

        Activity(long packets, double seconds) {
            this.packets = packets;
            this.seconds = seconds;
        }
    }
}
