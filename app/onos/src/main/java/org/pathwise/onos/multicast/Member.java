package org.pathwise.onos.multicast;

import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;

/** A host in a group, at the port where it is now. */
public final class Member {
    private final MacAddress host;
    private final ConnectPoint port;
    private final SourceFilter filter;
    private final boolean byIgmp;

    Member(MacAddress host, ConnectPoint port, SourceFilter filter, boolean byIgmp) {
        this.host = host;
        this.port = port;
        this.filter = filter;
        this.byIgmp = byIgmp;
    }

    public MacAddress host() {
        return host;
    }

    public ConnectPoint port() {
        return port;
    }

    public SourceFilter filter() {
        return filter;
    }

    /** Whether it joined by itself, and not at an operator's request. */
    public boolean byIgmp() {
        return byIgmp;
    }
}
