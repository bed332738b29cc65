package org.pathwise.onos.hosts;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;

/** The known hosts at one moment. */
public final class Endpoints {
    public static final Endpoints NONE = new Endpoints(Map.of(), Map.of());

    private final Map<MacAddress, Endpoint> byMac;
    private final Map<Integer, Endpoint> byNumber;
    private final Map<IpAddress, MacAddress> owners;

    public Endpoints(Map<MacAddress, Endpoint> byMac, Map<IpAddress, MacAddress> owners) {
        this.byMac = Map.copyOf(byMac);
        this.owners = Map.copyOf(owners);
        byNumber = byMac.values().stream().collect(Collectors.toMap(Endpoint::number, host -> host));
    }

    public Collection<Endpoint> all() {
        return byMac.values();
    }

    public boolean contains(Endpoint host) {
        return host.equals(byMac.get(host.mac()));
    }

    public Optional<Endpoint> withMac(MacAddress mac) {
        return Optional.ofNullable(byMac.get(mac));
    }

    public Optional<Endpoint> withNumber(int number) {
        return Optional.ofNullable(byNumber.get(number));
    }

    public Optional<Endpoint> withIp(IpAddress address) {
        return Optional.ofNullable(owners.get(address)).map(byMac::get);
    }

    /** The addresses whose owners {@link #withIp} knows. */
    public Set<IpAddress> addresses() {
        return owners.keySet();
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Endpoints
                        && placedAs((Endpoints) other)
                        && owners.equals(((Endpoints) other).owners));
    }

    @Override
    public int hashCode() {
        return byMac.hashCode();
    }

    /** Whether the same hosts are in the same places, whatever their IP addresses. */
    public boolean placedAs(Endpoints other) {
        return byMac.equals(other.byMac);
    }
}
