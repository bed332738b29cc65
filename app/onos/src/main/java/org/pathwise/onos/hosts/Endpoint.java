package org.pathwise.onos.hosts;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;

/** A host as the forwarding knows it. */
public final class Endpoint {
    private final int number;
    private final MacAddress mac;
    private final ConnectPoint port;

    public Endpoint(int number, MacAddress mac, ConnectPoint port) {
        this.number = number;
        this.mac = mac;
        this.port = port;
    }

    /** Names the host as a source in routes and flow counters. It lasts when the host moves. */
    public int number() {
        return number;
    }

    public MacAddress mac() {
        return mac;
    }

    public ConnectPoint port() {
        return port;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Endpoint)) {
            return false;
        }
        Endpoint that = (Endpoint) other;
        return number == that.number && mac.equals(that.mac) && port.equals(that.port);
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, mac, port);
    }

    @Override
    public String toString() {
        return mac + "@" + port;
    }
}
