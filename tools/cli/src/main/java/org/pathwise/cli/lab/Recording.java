package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pathwise.cli.results.GroupTally;

/** Everything that the lab reported about one run. */
public final class Recording {
    /**
     * The lab's counters at the edge of an interval.
     *
     * @param linkBytes all that each link has sent
     * @param linkPackets how many of the run's UDP packets have crossed each link
     * @param tcpBytes the payload that receivers have read
     */
    public record Counters(double seconds, List<Long> linkBytes, List<Long> linkPackets, long tcpBytes) {}

    private final Flows flows;
    private final List<Packet> packets = new ArrayList<>();
    private final List<GroupTally> groups;

    /** From the lab's number of a multicast packet to its group's. */
    private final Map<Integer, Integer> numbersInGroups = new HashMap<>();

    private final List<Counters> counters = new ArrayList<>();
    private final List<Long> routeChanges = new ArrayList<>();
    private final List<String> strain = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Recording(Flows flows, List<GroupTally> groups) {
        this.groups = groups;
        this.flows = flows;
    }

    /** Takes in one of the lab's messages, and tells whether more will follow. */
    boolean add(JsonNode message) {
        switch (message.path("type").asText()) {
            case "packets" -> addPackets(message);
            case "counters" ->
                counters.add(new Counters(
                        message.path("seconds").asDouble(),
                        longs(message.path("linkBytes")),
                        longs(message.path("linkPackets")),
                        message.path("tcpBytes").asLong()));
            case "end" -> {
                message.path("routeChanges").forEach(count -> routeChanges.add(count.asLong(-1)));
                message.path("machineBound").forEach(phrase -> strain.add(phrase.asText()));
                message.path("warnings").forEach(sentence -> warnings.add(sentence.asText()));
                return false;
            }
            default -> throw new IllegalStateException("the lab sent an unknown message: rebuild Pathwise");
        }
        return true;
    }

    /** The unicast UDP packets, in the order of sending. */
    public List<Packet> unicastPackets() {
        return packets.stream().filter(this::isUnicast).toList();
    }

    /** The host that sent a unicast packet. */
    public int source(Packet packet) {
        return flows.unicast().get(packet.flow()).source();
    }

    /** The host that a unicast packet was for. */
    public int destination(Packet packet) {
        return flows.unicast().get(packet.flow()).destination();
    }

    public List<Counters> counters() {
        return counters;
    }

    Flows flows() {
        return flows;
    }

    List<GroupTally> groups() {
        return groups;
    }

    /** The app's running count at each reading of the counters; negative where it did not answer. */
    List<Long> routeChanges() {
        return routeChanges;
    }

    /** A phrase for each sign that the machine was the bottleneck. */
    List<String> strain() {
        return strain;
    }

    /** What the app warned of at the end. */
    List<String> warnings() {
        return warnings;
    }

    private boolean isUnicast(Packet packet) {
        return packet.flow() < flows.unicast().size();
    }

    private void addPackets(JsonNode message) {
        for (JsonNode sent : message.path("sent")) {
            Packet packet = Packet.sent(sent.get(0).asDouble(), sent.get(1).asInt());
            if (!isUnicast(packet)) {
                numbersInGroups.put(packets.size(), groupOf(packet.flow()).sent(packet.sentSeconds()));
            }
            packets.add(packet);
        }
        for (JsonNode delivery : message.path("delivered")) {
            int number = delivery.get(0).asInt();
            double delaySeconds = Math.max(0, delivery.get(2).asDouble());
            Packet packet = packets.get(number);
            Integer numberInGroup = numbersInGroups.get(number);
            if (numberInGroup != null) {
                groupOf(packet.flow()).arrived(numberInGroup, delivery.get(1).asInt(), delaySeconds);
            } else if (!packet.arrived()) {
                packets.set(
                        number, packet.delivered(delaySeconds, delivery.get(3).asInt()));
            }
        }
        message.path("strays").forEach(flow -> groupOf(flow.asInt()).strayed());
    }

    private GroupTally groupOf(int flow) {
        return groups.get(flow - flows.unicast().size());
    }

    private static List<Long> longs(JsonNode array) {
        return IntStream.range(0, array.size())
                .mapToObj(i -> array.get(i).asLong())
                .toList();
    }
}
