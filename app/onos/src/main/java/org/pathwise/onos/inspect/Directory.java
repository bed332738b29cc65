package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import java.util.Collection;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.onosproject.net.HostId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.routing.network.Network;

/** The switches, links and hosts at one moment, under the names that users know them by. */
final class Directory {
    private final Fabric fabric;
    private final List<Switch> switches;
    private final List<Host> hosts;
    private final ObjectNode json;
    private final String tag;

    /** There is one switch for each node of the fabric, and each host is on one of them. */
    Directory(Fabric fabric, List<Switch> switches, List<Host> hosts) {
        this.fabric = fabric;
        this.switches = List.copyOf(switches);
        this.hosts = List.copyOf(hosts);
        json = describe();
        tag = Integer.toHexString(json.toString().hashCode());
    }

    String switchName(int node) {
        return switches.get(node).name;
    }

    /**
     * The number of the switch with this device id or name.
     *
     * @throws NoSuchElementException if there is none
     * @throws IllegalArgumentException if several have that name
     */
    int node(String text) {
        return find("switch", text, switches.size(), node -> List.of(id(node), switchName(node)));
    }

    /** The host with this MAC address, IP address, ONOS id or name. It fails as {@link #node} does. */
    Endpoint host(String text) {
        return hosts.get(
                        find("host", text, hosts.size(), host -> hosts.get(host).aliases()))
                .endpoint;
    }

    Fabric fabric() {
        return fabric;
    }

    String hostName(int number) {
        return hosts.stream()
                .filter(host -> host.endpoint.number() == number)
                .map(host -> host.name)
                .findFirst()
                .orElse("#" + number);
    }

    /** It is shared: do not change it. */
    ObjectNode json() {
        return json;
    }

    /** Changes whenever {@link #json} does. */
    String tag() {
        return tag;
    }

    private String id(int node) {
        return fabric.device(node).toString();
    }

    private static int find(String kind, String text, int count, IntFunction<List<String>> aliases) {
        String wanted = text.strip();
        int[] found = IntStream.range(0, count)
                .filter(index -> aliases.apply(index).contains(wanted))
                .toArray();
        if (found.length == 0) {
            found = IntStream.range(0, count)
                    .filter(index -> aliases.apply(index).stream().anyMatch(wanted::equalsIgnoreCase))
                    .toArray();
        }
        if (found.length == 0) {
            throw new NoSuchElementException("there is no " + kind + " \"" + text + "\"");
        }
        if (found.length > 1) {
            throw new IllegalArgumentException("the " + kind + " \"" + text + "\" could be "
                    + aliases.apply(found[0]).get(0) + " or "
                    + aliases.apply(found[1]).get(0));
        }
        return found[0];
    }

    private ObjectNode describe() {
        ObjectNode topology = Json.object();
        ArrayNode switchList = topology.putArray("switches");
        for (int node = 0; node < switches.size(); node++) {
            ObjectNode entry = switchList.addObject().put("id", id(node)).put("name", switchName(node));
            entry.set("x", Json.number(switches.get(node).x));
            entry.set("y", Json.number(switches.get(node).y));
            entry.put("available", fabric.isAvailable(node));
        }
        Network network = fabric.network();
        ArrayNode linkList = topology.putArray("links");
        for (int link = 0; link < network.linkCount(); link++) {
            linkList.addObject()
                    .put("from", network.from(link))
                    .put("to", network.to(link))
                    .put("fromPort", fabric.source(link).port().toLong())
                    .put("toPort", fabric.target(link).port().toLong())
                    .put("reverse", network.reverse(link));
        }
        topology.set(
                "hosts",
                Json.array(
                        hosts,
                        host -> Json.object()
                                .put("mac", host.endpoint.mac().toString())
                                .put("name", host.name)
                                .put("switch", fabric.node(host.endpoint.port().deviceId()))
                                .put("port", host.endpoint.port().port().toLong())
                                .set("ips", Json.texts(host.ips))));
        return topology;
    }

    /** A switch's name, and its place on a map whose y grows upward; NaN if it has none. */
    static final class Switch {
        private final String name;
        private final double x;
        private final double y;

        Switch(String name, double x, double y) {
            this.name = name;
            this.x = x;
            this.y = y;
        }
    }

    static final class Host {
        private final Endpoint endpoint;
        private final String name;
        private final List<String> ips;

        Host(Endpoint endpoint, String name, Collection<String> ips) {
            this.endpoint = endpoint;
            this.name = name;
            this.ips = List.copyOf(ips);
        }

        private List<String> aliases() {
            return ImmutableList.<String>builder()
                    .add(
                            endpoint.mac().toString(),
                            HostId.hostId(endpoint.mac()).toString(),
                            name)
                    .addAll(ips)
                    .build();
        }
    }
}
