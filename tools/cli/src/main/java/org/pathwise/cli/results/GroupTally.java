package org.pathwise.cli.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.MulticastGroup;

/** Counts what became of one multicast stream after the warm-up, in the lab and the simulator alike. */
public final class GroupTally {
    /** Packets sent this soon after a join are not yet expected. The wait for the first is a figure of its own. */
    private static final double JOINING_SECONDS = 0.2;

    /** Packets sent this shortly before a leave, or before the end, may rightly still be on their way. */
    private static final double LEAVING_SECONDS = 1;

    private final String name;
    private final double warmupSeconds;
    private final Map<Integer, List<Stay>> staysByHost = new HashMap<>();
    private final DoubleSummaryStatistics delaysSeconds = new DoubleSummaryStatistics();
    private double[] sentSeconds = new double[1024];
    private int sentCount;
    private long duplicates;
    private long strays;

    /** One host's time in the group. */
    private static final class Stay {
        final double joinSeconds;
        final BitSet arrived = new BitSet();
        double leaveSeconds;
        double firstArrivalSeconds = Double.POSITIVE_INFINITY;

        Stay(double joinSeconds, double leaveSeconds) {
            this.joinSeconds = joinSeconds;
            this.leaveSeconds = leaveSeconds;
        }
    }

    /** The changes are those of all streams to this address, in order of time. */
    GroupTally(
            String name, int source, List<MulticastGroup.Membership> changes, double warmupSeconds, double endSeconds) {
        this.name = name;
        this.warmupSeconds = warmupSeconds;
        Map<Integer, Stay> present = new HashMap<>();
        for (MulticastGroup.Membership change : changes) {
            if (change.host() == source || change.atSeconds() >= endSeconds) {
                continue;
            }
            if (change.joins() && !present.containsKey(change.host())) {
                Stay stay = new Stay(change.atSeconds(), endSeconds);
                present.put(change.host(), stay);
                staysByHost
                        .computeIfAbsent(change.host(), host -> new ArrayList<>())
                        .add(stay);
            } else if (!change.joins() && present.containsKey(change.host())) {
                present.remove(change.host()).leaveSeconds = change.atSeconds();
            }
        }
    }

    /** One tally for each of an experiment's groups. A host that joins an address is owed every stream to it. */
    public static List<GroupTally> of(Experiment experiment) {
        List<GroupTally> tallies = new ArrayList<>();
        for (MulticastGroup group : experiment.groups()) {
            List<MulticastGroup> sharing = experiment.groups().stream()
                    .filter(other -> other.address().equals(group.address()))
                    .toList();
            String sender = experiment.topology().hosts().get(group.source()).name();
            tallies.add(new GroupTally(
                    group.address() + (sharing.size() > 1 ? " from " + sender : ""),
                    group.source(),
                    sharing.stream()
                            .flatMap(other -> other.memberships().stream())
                            .sorted(Comparator.comparingDouble(MulticastGroup.Membership::atSeconds))
                            .toList(),
                    experiment.timing().warmupSeconds(),
                    experiment.timing().durationSeconds()));
        }
        return tallies;
    }

    /** Notes a packet, in order of time, and returns its number. */
    public int sent(double seconds) {
        if (sentCount == sentSeconds.length) {
            sentSeconds = Arrays.copyOf(sentSeconds, 2 * sentCount);
        }
        sentSeconds[sentCount] = seconds;
        return sentCount++;
    }

    /** A member got a copy of a packet. */
    public void arrived(int packet, int host, double delaySeconds) {
        double arrivalSeconds = sentSeconds[packet] + delaySeconds;
        Stay latest = null;
        for (Stay stay : staysByHost.getOrDefault(host, List.of())) {
            latest = stay.joinSeconds <= arrivalSeconds ? stay : latest;
        }
        if (latest == null) {
            return;
        }
        latest.firstArrivalSeconds = Math.min(latest.firstArrivalSeconds, arrivalSeconds);
        if (latest.arrived.get(packet)) {
            duplicates++;
        } else if (isOwed(packet, latest)) {
            delaysSeconds.accept(delaySeconds);
        }
        latest.arrived.set(packet);
    }

    /** A packet reached a host outside the group. */
    public void strayed() {
        strays++;
    }

    public GroupResult result() {
        List<Stay> stays = staysByHost.values().stream().flatMap(List::stream).toList();
        long expected = 0;
        double longestGapSeconds = 0;
        for (Stay stay : stays) {
            int firstMissed = -1;
            for (int packet = 0; packet < sentCount; packet++) {
                if (isOwed(packet, stay)) {
                    expected++;
                    if (firstMissed >= 0) {
                        longestGapSeconds = Math.max(longestGapSeconds, sentSeconds[packet] - sentSeconds[firstMissed]);
                    }
                    firstMissed = stay.arrived.get(packet) ? -1 : firstMissed < 0 ? packet : firstMissed;
                }
            }
        }
        double longestJoinSeconds = stays.stream()
                .filter(stay -> stay.joinSeconds >= warmupSeconds)
                .mapToDouble(stay -> Math.min(stay.firstArrivalSeconds, stay.leaveSeconds) - stay.joinSeconds)
                .max()
                .orElse(Double.NaN);
        return new GroupResult(
                name,
                staysByHost.size(),
                expected,
                delaysSeconds.getCount(),
                duplicates,
                strays,
                1000 * delaysSeconds.getSum() / delaysSeconds.getCount(),
                1000 * longestJoinSeconds,
                1000 * longestGapSeconds);
    }

    private boolean isOwed(int packet, Stay stay) {
        return sentSeconds[packet] >= Math.max(warmupSeconds, stay.joinSeconds + JOINING_SECONDS)
                && sentSeconds[packet] <= stay.leaveSeconds - LEAVING_SECONDS;
    }
}
