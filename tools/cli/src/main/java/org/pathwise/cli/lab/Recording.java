package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Everything that the lab reported about one run. */
public final class Recording {
    /**
     * The lab's counters at the edge of an interval.
     *
     * @param linkBytes all that each link has sent
     * @param linkPackets how many of the run's UDP packets have crossed each link
     * @param tcpBytes the payload that receivers have read
     */
    public record Counters(double seconds, long[] linkBytes, long[] linkPackets, long tcpBytes) {}

    /** A copy of a multicast packet reaches a member. */
    record Copy(int packet, double delaySeconds) {}

    private final Flows flows;
    private final List<Packet> packets = new ArrayList<>();
    private final Map<Integer, List<Copy>> copiesByHost = new HashMap<>();
    private final Map<Integer, Long> straysByFlow = new HashMap<>();
    private final List<Counters> counters = new ArrayList<>();
    private final List<Long> routeChanges = new ArrayList<>();
    private final List<String> strain = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Recording(Flows flows) {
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

    /** Multicast packets too, in the order of sending. */
    List<Packet> packets() {
        return packets;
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

    List<Copy> copiesAt(int host) {
        return copiesByHost.getOrDefault(host, List.of());
    }

    long strays(int flow) {
        return straysByFlow.getOrDefault(flow, 0L);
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
        message.path("sent")
                .forEach(sent -> packets.add(
                        Packet.sent(sent.get(0).asDouble(), sent.get(1).asInt())));
        for (JsonNode delivery : message.path("delivered")) {
            int number = delivery.get(0).asInt();
            double delaySeconds = Math.max(0, delivery.get(2).asDouble());
            Packet packet = packets.get(number);
            if (!isUnicast(packet)) {
                copiesByHost
                        .computeIfAbsent(delivery.get(1).asInt(), host -> new ArrayList<>())
                        .add(new Copy(number, delaySeconds));
            } else if (!packet.arrived()) {
                packets.set(
                        number, packet.delivered(delaySeconds, delivery.get(3).asInt()));
            }
        }
        message.path("strays").forEach(flow -> straysByFlow.merge(flow.asInt(), 1L, Long::sum));
    }

    private static long[] longs(JsonNode array) {
        return IntStream.range(0, array.size())
                .mapToLong(i -> array.get(i).asLong())
                .toArray();
    }
}
