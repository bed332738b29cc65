package org.pathwise.cli.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.LinkActivity;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.Phase;

/** Turns a recording into figures. No host sees when a packet is dropped, so each counts in the interval of its sending. */
final class Tally {
    private final Experiment experiment;
    private final Recording recording;
    private final List<Packet> packets;
    private final List<Recording.Counters> counters;
    private final double warmupSeconds;

    private Tally(Experiment experiment, Recording recording) {
        this.experiment = experiment;
        this.recording = recording;
        packets = recording.unicastPackets();
        counters = recording.counters();
        warmupSeconds = experiment.timing().warmupSeconds();
    }

    /** @param stopped whether the user ended the run early */
    static Run of(Experiment experiment, ModeChoice choice, long seed, Recording recording, boolean stopped) {
        Tally tally = new Tally(experiment, recording);
        Run.Builder run = Run.builder(choice, seed, tally.warmupSeconds);
        tally.addIntervals(run, stopped);
        tally.packets.stream()
                .filter(packet -> packet.arrived() && packet.sentSeconds() >= tally.warmupSeconds)
                .forEach(packet -> run.delays().add(1000 * packet.delaySeconds()));
        run.longestGapMs(tally.longestGapMs()).tcpGoodputBps(tally.tcpGoodputBps());
        recording.groups().forEach(group -> run.group(group.result()));
        if (!recording.strain().isEmpty()) {
            run.machineBound(String.join("; ", recording.strain()));
        }
        if (recording.routeChanges().stream().anyMatch(count -> count < 0)) {
            run.note("the controller did not always answer, so some rule changes are not counted");
        }
        if (stopped) {
            run.note(String.format("stopped after %.1f s", tally.lastSeconds()));
        }
        recording.warnings().forEach(run::note);
        return run.build();
    }

    private double lastSeconds() {
        return counters.get(counters.size() - 1).seconds();
    }

    private void addIntervals(Run.Builder run, boolean stopped) {
        double[] arrivals = packets.stream()
                .filter(Packet::arrived)
                .mapToDouble(Packet::arrivalSeconds)
                .sorted()
                .toArray();
        double spacing = experiment.timing().intervalSeconds();
        int next = 0;
        int arrivedSoFar = 0;
        long destinedSoFar = 0;
        for (int edge = 1; edge < counters.size(); edge++) {
            boolean last = edge == counters.size() - 1;
            double start = (edge - 1) * spacing;
            double end = Math.min(
                    last && stopped ? lastSeconds() : edge * spacing,
                    experiment.timing().durationSeconds());
            int first = next;
            while (next < packets.size() && (last || packets.get(next).sentSeconds() < end)) {
                next++;
            }
            List<Packet> arrived = packets.subList(first, next).stream()
                    .filter(Packet::arrived)
                    .toList();
            destinedSoFar += arrived.size();
            while (arrivedSoFar < arrivals.length && arrivals[arrivedSoFar] < end) {
                arrivedSoFar++;
            }
            run.interval(new Interval(
                    start,
                    end,
                    next - first,
                    arrived.size(),
                    next - first - arrived.size(),
                    destinedSoFar - arrivedSoFar,
                    arrived.stream()
                            .mapToDouble(packet -> 1000 * packet.delaySeconds())
                            .sum(),
                    arrived.stream().mapToDouble(Packet::hops).sum(),
                    routeChanges(edge),
                    activity(counters.get(edge - 1), counters.get(edge))));
        }
    }

    private long routeChanges(int edge) {
        long before = recording.routeChanges().get(edge - 1);
        return before < 0 ? 0 : Math.max(0, recording.routeChanges().get(edge) - before);
    }

    private LinkActivity activity(Recording.Counters from, Recording.Counters to) {
        double[] utilization = experiment.topology().links().stream()
                .mapToDouble(link -> link.bitsPerSecond())
                .toArray();
        for (Event event : experiment.events()) {
            if (event instanceof Event.LinkChange change && event.atSeconds() < (from.seconds() + to.seconds()) / 2) {
                change.bitsPerSecond().ifPresent(rate -> utilization[change.link()] = rate);
            }
        }
        for (int link = 0; link < utilization.length; link++) {
            double bitsPerSecond =
                    8 * (to.linkBytes().get(link) - from.linkBytes().get(link)) / (to.seconds() - from.seconds());
            // A shaper's burst lets a short interval exceed the rate.
            utilization[link] = Math.min(1, Math.max(0, bitsPerSecond / utilization[link]));
        }
        return LinkActivity.of(utilization);
    }

    private double tcpGoodputBps() {
        List<Recording.Counters> counted = counters.stream()
                .filter(reading -> reading.seconds() >= warmupSeconds)
                .toList();
        if (counted.size() < 2 || recording.flows().unicast().stream().allMatch(flow -> flow.connections() == 0)) {
            return Double.NaN;
        }
        return 8
                * (counted.get(counted.size() - 1).tcpBytes() - counted.get(0).tcpBytes())
                / (lastSeconds() - counted.get(0).seconds());
    }

    private double longestGapMs() {
        Map<Integer, List<Packet>> byFlow = packets.stream()
                .filter(packet -> packet.sentSeconds() >= warmupSeconds)
                .collect(Collectors.groupingBy(Packet::flow));
        return byFlow.entrySet().stream()
                .flatMap(flow -> busySpells(flow.getKey(), flow.getValue()).stream())
                .filter(spell -> !spell.isEmpty())
                .mapToDouble(Packet::longestGapMs)
                .max()
                .orElse(Double.NaN);
    }

    /** Splits a flow's packets wherever it pauses or is slow, and leaves those phases out. */
    private List<List<Packet>> busySpells(int flow, List<Packet> own) {
        List<List<Packet>> spells = new ArrayList<>(List.of(new ArrayList<>()));
        int next = 0;
        for (int number = 0; number < experiment.phases().size(); number++) {
            Phase phase = experiment.phases().get(number);
            int first = next;
            while (next < own.size() && own.get(next).sentSeconds() < phase.endSeconds()) {
                next++;
            }
            if (recording.flows().leastBitsPerSecond(flow, number)
                    >= Run.GAP_PACKETS_PER_SECOND * experiment.packetBits()) {
                spells.get(spells.size() - 1).addAll(own.subList(first, next));
            } else if (!spells.get(spells.size() - 1).isEmpty()) {
                spells.add(new ArrayList<>());
            }
        }
        return spells;
    }
}
