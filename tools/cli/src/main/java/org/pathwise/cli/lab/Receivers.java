package org.pathwise.cli.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pathwise.cli.results.GroupResult;
import org.pathwise.cli.scenario.MulticastGroup;

/** Adds up what the members of one multicast group received. */
final class Receivers {
    private final Recording recording;
    private final double warmupSeconds;
    private final int[] stream;
    private long expected;
    private long delivered;
    private long duplicates;
    private double delaySumMs;
    private double longestJoinMs;
    private double longestGapMs;

    private Receivers(Recording recording, int flow, double warmupSeconds) {
        this.recording = recording;
        this.warmupSeconds = warmupSeconds;
        stream = IntStream.range(0, recording.packets().size())
                .filter(number -> recording.packets().get(number).flow() == flow)
                .toArray();
    }

    static GroupResult of(MulticastGroup group, Recording recording, int flow, double warmupSeconds) {
        Receivers all = new Receivers(recording, flow, warmupSeconds);
        Map<Integer, Double> joinedSeconds = new HashMap<>();
        for (MulticastGroup.Membership change : group.memberships()) {
            if (change.joins()) {
                joinedSeconds.putIfAbsent(change.host(), change.atSeconds());
            } else if (joinedSeconds.containsKey(change.host())) {
                all.add(change.host(), joinedSeconds.remove(change.host()), change.atSeconds());
            }
        }
        joinedSeconds.forEach((host, seconds) -> all.add(host, seconds, Double.POSITIVE_INFINITY));
        long hosts = group.memberships().stream()
                .filter(MulticastGroup.Membership::joins)
                .map(MulticastGroup.Membership::host)
                .distinct()
                .count();
        return new GroupResult(
                group.address(),
                (int) hosts,
                all.expected,
                all.delivered,
                all.duplicates,
                recording.strays(flow),
                all.delaySumMs / all.delivered,
                all.longestJoinMs,
                all.longestGapMs);
    }

    private void add(int host, double joinSeconds, double leaveSeconds) {
        List<Packet> packets = sentTo(host, joinSeconds, leaveSeconds);
        if (packets.isEmpty()) {
            return;
        }
        double firstArrival = packets.stream()
                .filter(Packet::arrived)
                .mapToDouble(Packet::arrivalSeconds)
                .min()
                .orElse(packets.get(packets.size() - 1).sentSeconds());
        longestJoinMs = Math.max(longestJoinMs, 1000 * (firstArrival - joinSeconds));

        // What was still on its way when the host left was not lost.
        double slowest = packets.stream()
                .filter(Packet::arrived)
                .mapToDouble(Packet::delaySeconds)
                .max()
                .orElse(0);
        List<Packet> counted = packets.stream()
                .filter(packet ->
                        packet.sentSeconds() >= warmupSeconds && packet.sentSeconds() + slowest < leaveSeconds)
                .toList();
        expected += counted.size();
        delivered += counted.stream().filter(Packet::arrived).count();
        delaySumMs += counted.stream()
                .filter(Packet::arrived)
                .mapToDouble(packet -> 1000 * packet.delaySeconds())
                .sum();
        if (!counted.isEmpty()) {
            longestGapMs = Math.max(longestGapMs, Packet.longestGapMs(counted));
        }
    }

    /** The group's packets of a stretch of time, as one host saw them. Further copies count as duplicates. */
    private List<Packet> sentTo(int host, double fromSeconds, double untilSeconds) {
        Map<Integer, List<Double>> delays = new HashMap<>();
        recording
                .copiesAt(host)
                .forEach(copy -> delays.computeIfAbsent(copy.packet(), number -> new ArrayList<>())
                        .add(copy.delaySeconds()));
        List<Packet> packets = new ArrayList<>();
        for (int number : stream) {
            Packet packet = recording.packets().get(number);
            if (packet.sentSeconds() >= fromSeconds && packet.sentSeconds() < untilSeconds) {
                List<Double> copies = delays.getOrDefault(number, List.of());
                packets.add(copies.isEmpty() ? packet : packet.delivered(copies.get(0), 0));
                duplicates += packet.sentSeconds() < warmupSeconds ? 0 : Math.max(0, copies.size() - 1);
            }
        }
        return packets;
    }
}
