package org.pathwise.onos.multicast;

import java.util.Objects;
import org.onlab.packet.Ip4Address;
import org.onosproject.net.ConnectPoint;

/** What one source sends to one group. A source that moves starts another stream. */
public final class Stream {
    private final Ip4Address group;
    private final Ip4Address source;
    private final ConnectPoint entry;

    Stream(Ip4Address group, Ip4Address source, ConnectPoint entry) {
        this.group = group;
        this.source = source;
        this.entry = entry;
    }

    public Ip4Address group() {
        return group;
    }

    public Ip4Address source() {
        return source;
    }

    /** The port that the source is on. */
    public ConnectPoint entry() {
        return entry;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Stream)) {
            return false;
        }
        Stream that = (Stream) other;
        return group.equals(that.group) && source.equals(that.source) && entry.equals(that.entry);
    }

    @Override
    public int hashCode() {
        return Objects.hash(group, source, entry);
    }
}
