package org.pathwise.onos.hosts;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import java.util.Map;
import java.util.Set;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;

/** Keeps one port from taking up the controller, which also has to time probes. Any thread may call. */
public final class FloodGuard {
    /** Frames of one EtherType from one port. It leaves room for a host that looks up a whole /24 at once. */
    static final int FRAMES_PER_SECOND = 500;

    /** A frame that goes to many ports counts once more for each so many of them. */
    private static final int EXITS_PER_FRAME = 40;

    static final long MUZZLE_MS = 5000;

    private final Cache<Map.Entry<ConnectPoint, Short>, int[]> counts;
    private final Cache<Map.Entry<ConnectPoint, Short>, Boolean> muzzled;

    public FloodGuard(Ticker ticker) {
        counts = Relay.memory(1000, ticker);
        muzzled = Relay.memory(MUZZLE_MS, ticker);
    }

    /** Counts a frame, and says whether it is within the port's allowance. */
    public synchronized boolean admits(ConnectPoint port, short etherType, int exits) {
        Map.Entry<ConnectPoint, Short> source = Map.entry(port, etherType);
        int[] count = counts.getIfPresent(source);
        if (count == null) {
            count = new int[1];
            counts.put(source, count);
        }
        count[0] += 1 + exits / EXITS_PER_FRAME;
        boolean admitted = count[0] <= FRAMES_PER_SECOND;
        // A rule against IP would also stop the packets that never come to the controller.
        if (!admitted && etherType != Ethernet.TYPE_IPV4 && etherType != Ethernet.TYPE_IPV6) {
            muzzled.put(source, true);
        }
        return admitted;
    }

    /** The ports and EtherTypes that the switches should drop for now. */
    public Set<Map.Entry<ConnectPoint, Short>> floods() {
        return Set.copyOf(muzzled.asMap().keySet());
    }
}
