package org.pathwise.cli.simulator;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.Phase;

/** Finds the longest time after the warm-up that a busy UDP flow goes without a delivery. */
final class Gaps {
    private record Flow(int sourceHost, int destinationNode) {}

    private static final class Watch {
        long lastNs;

        /** The way of a flow's first packet is no outage. */
        boolean delivering;

        Watch(long startNs) {
            lastNs = startNs;
        }
    }

    private final Clock clock;
    private final Experiment experiment;
    private final Map<Flow, Watch> watches = new HashMap<>();
    private long longestNs = -1;

    Gaps(Clock clock, Experiment experiment) {
        this.clock = clock;
        this.experiment = experiment;
        double warmupSeconds = experiment.timing().warmupSeconds();
        experiment.phases().stream()
                .filter(phase -> phase.endSeconds() > warmupSeconds)
                .forEach(phase -> clock.at(Math.max(warmupSeconds, phase.startSeconds()), () -> begin(phase)));
    }

    void arrived(Frame frame) {
        Watch watch = watches.isEmpty() ? null : watches.get(new Flow(frame.sourceHost, frame.destination()));
        if (watch != null) {
            longestNs = Math.max(longestNs, (watch.delivering ? clock.nowNs() : frame.sentNs) - watch.lastNs);
            watch.lastNs = clock.nowNs();
            watch.delivering = true;
        }
    }

    /** NaN if no flow was busy. */
    double longestMs() {
        watches.values().forEach(this::end);
        return longestNs < 0 ? Double.NaN : longestNs / 1e6;
    }

    private void begin(Phase phase) {
        double leastBps = Run.GAP_PACKETS_PER_SECOND * experiment.packetBits();
        Set<Flow> busy = new HashSet<>();
        for (Demand demand : phase.demands().flows()) {
            if (!demand.isTcp()
                    && demand.bitsPerSecond() * Math.min(phase.startFactor(), phase.endFactor()) >= leastBps) {
                busy.add(new Flow(demand.source(), experiment.topology().nodeOf(demand.destination())));
            }
        }
        watches.forEach((flow, watch) -> {
            if (!busy.contains(flow)) {
                end(watch);
            }
        });
        watches.keySet().retainAll(busy);
        busy.forEach(flow -> watches.computeIfAbsent(flow, fresh -> new Watch(clock.nowNs())));
    }

    private void end(Watch watch) {
        longestNs = Math.max(longestNs, clock.nowNs() - watch.lastNs);
    }
}
