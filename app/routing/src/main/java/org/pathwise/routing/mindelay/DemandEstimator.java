package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.Snapshot;

/**
 * Estimates each host's demand toward each switch from the counters where traffic enters.
 *
 * <p>Most flows send a packet a second or less, and a plan fitted to such counts would be fitted to noise. So each is
 * drawn toward the gravity model, sender's total × receiver's total, as far as the counts bear that model out.
 */
final class DemandEstimator {
    /** Open vSwitch refreshes flow counters only every half second by default, so a poll may show an older moment. */
    private static final double JITTER_SECONDS = 0.5;

    /** Polls that show nothing new are taken for stale up to this long, and then for silence. */
    private static final double STALE_SECONDS = 0.8;

    /** A host that no poll has shown for this long is forgotten. */
    private static final double GONE_SECONDS = 60;

    private static final double TOTAL_DEVIATIONS = 3;
    private static final double FLOW_DEVIATIONS = 4;

    private final int nodeCount;
    private final Map<Integer, Source> sources = new TreeMap<>();
    private final RateWindow total = new RateWindow();
    private double polledSeconds = Double.NEGATIVE_INFINITY;
    private double countedSeconds = Double.NaN;
    private List<Flow> flows = List.of();
    private int estimates;

    DemandEstimator(int nodeCount) {
        this.nodeCount = nodeCount;
    }

    List<Flow> flows() {
        return flows;
    }

    /** How often {@link #flows} has been replaced. */
    int estimates() {
        return estimates;
    }

    /** Takes in a snapshot's counters, and says whether the demand as a whole has just changed. */
    boolean update(Snapshot snapshot, int packetBytes) {
        if (snapshot.flowsSampledSeconds() <= polledSeconds) {
            return false;
        }
        polledSeconds = snapshot.flowsSampledSeconds();
        boolean first = Double.isNaN(countedSeconds);
        long freshBytes = 0;
        for (FlowCounter counter : snapshot.flows()) {
            if (counter.destination() < nodeCount && counter.ingress() < nodeCount) {
                freshBytes += sources.computeIfAbsent(counter.source(), number -> new Source())
                        .read(counter, first);
            }
        }
        sources.values().removeIf(source -> polledSeconds - source.readSeconds > GONE_SECONDS);
        double seconds = polledSeconds - countedSeconds;
        if (freshBytes == 0 && seconds < STALE_SECONDS && total.packets() >= 1) {
            return false;
        }
        countedSeconds = polledSeconds;
        if (first) {
            return false;
        }
        double[] memory = RateWindow.memory(seconds);
        double packets = (double) freshBytes / packetBytes;
        total.add(packets, packets, seconds, memory);
        double[] packetsByIngress = new double[nodeCount];
        sources.values()
                .forEach(source -> packetsByIngress[source.ingress] += source.count(packetBytes, seconds, memory));
        // Each switch refreshes at its own moments, so the errors of many partly cancel.
        double squares =
                Arrays.stream(packetsByIngress).map(part -> part * part).sum();
        int changed = total.changedScale(TOTAL_DEVIATIONS, JITTER_SECONDS * Math.sqrt(squares) / Math.max(1, packets));
        if (changed != RateWindow.STEADY) {
            forget(changed);
        }
        flows = estimate(8.0 * packetBytes);
        estimates++;
        return changed != RateWindow.STEADY;
    }

    /** Drops the past of all flows, after a change that none of them shows alone. */
    private void forget(int changedScale) {
        total.restart(changedScale);
        for (Source source : sources.values()) {
            Arrays.stream(source.windows).forEach(window -> window.restart(changedScale));
        }
    }

    private List<Flow> estimate(double packetBits) {
        List<Source> senders = new ArrayList<>(sources.values());
        double[] sent = new double[senders.size()];
        double[] received = new double[nodeCount];
        for (int row = 0; row < sent.length; row++) {
            for (int node = 0; node < nodeCount; node++) {
                RateWindow window = senders.get(row).windows[node];
                double packets = window.packets() / window.seconds() * total.seconds();
                sent[row] += packets;
                received[node] += packets;
            }
        }
        double[] sending = towardEqual(sent);
        double[] receiving = towardEqual(received);
        double[] counts = new double[sent.length * nodeCount];
        double[] seconds = new double[counts.length];
        double[] gravity = new double[counts.length];
        for (int pair = 0; pair < counts.length; pair++) {
            Source sender = senders.get(pair / nodeCount);
            int node = pair % nodeCount;
            counts[pair] = sender.windows[node].packets();
            seconds[pair] = sender.windows[node].seconds();
            gravity[pair] = node == sender.ingress ? 0 : sending[pair / nodeCount] * receiving[node];
        }
        double[] rates = Shrinkage.rates(counts, seconds, gravity);
        List<Flow> estimated = new ArrayList<>();
        for (int pair = 0; pair < rates.length; pair++) {
            Source sender = senders.get(pair / nodeCount);
            int node = pair % nodeCount;
            if (node != sender.ingress) {
                estimated.add(
                        new Flow(sender.number, sender.ingress, node, packetBits * rates[pair], sender.tcp[node]));
            }
        }
        return estimated;
    }

    /** Draws the totals of those who take part toward their mean. */
    private static double[] towardEqual(double[] packets) {
        double[] ones = new double[packets.length];
        Arrays.fill(ones, 1);
        return Shrinkage.rates(
                packets, ones, Arrays.stream(packets).map(Math::signum).toArray());
    }

    /** One host's counters, by destination. */
    private final class Source {
        private final long[] readBytes = new long[nodeCount];
        private final long[] freshBytes = new long[nodeCount];
        private final boolean[] tcp = new boolean[nodeCount];
        private final RateWindow[] windows = new RateWindow[nodeCount];
        private int number;
        private int ingress;
        private double readSeconds;

        Source() {
            Arrays.setAll(windows, node -> total.silentTwin());
        }

        long read(FlowCounter counter, boolean first) {
            int node = counter.destination();
            number = counter.source();
            ingress = counter.ingress();
            readSeconds = polledSeconds;
            tcp[node] = counter.mostlyTcp();
            long bytes = counter.bytes() >= readBytes[node] ? counter.bytes() - readBytes[node] : counter.bytes();
            readBytes[node] = counter.bytes();
            freshBytes[node] = first || node == ingress ? 0 : bytes;
            return freshBytes[node];
        }

        /** Returns the packets of all its flows. */
        double count(int packetBytes, double seconds, double[] memory) {
            double all = 0;
            for (int node = 0; node < nodeCount; node++) {
                double packets = (double) freshBytes[node] / packetBytes;
                freshBytes[node] = 0;
                all += packets;
                windows[node].add(packets, packets, seconds, memory);
                int changed = windows[node].changedScale(FLOW_DEVIATIONS, JITTER_SECONDS);
                if (changed != RateWindow.STEADY) {
                    windows[node].restart(changed);
                }
            }
            return all;
        }
    }
}
