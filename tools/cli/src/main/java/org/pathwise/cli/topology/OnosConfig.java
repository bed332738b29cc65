package org.pathwise.cli.topology;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/**
 * A network as ONOS network config. Node i is the switch with datapath id i + 1. Its ports count from 1: its hosts
 * first, then its cables, each in order.
 */
public final class OnosConfig {
    /** ONOS refuses the whole config if one name is longer. */
    private static final int MAX_NAME_LENGTH = 256;

    private OnosConfig() {}

    /** Names, positions and, under {@code links}, capacities. */
    public static ObjectNode of(Topology topology) {
        ObjectNode config = JsonNodeFactory.instance.objectNode();
        ObjectNode devices = config.putObject("devices");
        for (int number = 0; number < topology.nodes().size(); number++) {
            Node node = topology.nodes().get(number);
            ObjectNode basic =
                    devices.putObject(deviceId(number)).putObject("basic").put("name", shortened(node.name()));
            node.position().ifPresent(at -> {
                if (topology.geographic()) {
                    basic.put("locType", "geo").put("longitude", at.x()).put("latitude", at.y());
                } else {
                    // ONOS's grid has y downwards.
                    basic.put("locType", "grid").put("gridX", at.x()).put("gridY", 0 - at.y());
                }
            });
        }

        int[] lastPort = new int[topology.nodes().size()];
        topology.hosts().forEach(host -> lastPort[host.node()]++);
        List<String> ends = new ArrayList<>();
        topology.links().forEach(link -> ends.add(deviceId(link.from()) + "/" + ++lastPort[link.from()]));
        ObjectNode links = config.putObject("links");
        for (int link = 0; link < ends.size(); link++) {
            links.putObject(ends.get(link) + "-" + ends.get(link ^ 1))
                    .putObject("basic")
                    .put("bandwidth", topology.links().get(link).bitsPerSecond() / 1e6)
                    // Otherwise ONOS copies each direction's entry over the other's.
                    .put("bidirectional", false);
        }
        return config;
    }

    private static String deviceId(int node) {
        return String.format("of:%016x", node + 1);
    }

    private static String shortened(String name) {
        if (name.length() <= MAX_NAME_LENGTH) {
            return name;
        }
        return name.substring(0, name.offsetByCodePoints(MAX_NAME_LENGTH, -1)) + "…";
    }
}
