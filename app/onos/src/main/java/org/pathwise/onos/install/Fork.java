package org.pathwise.onos.install;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.onosproject.core.GroupId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.group.DefaultGroupBucket;
import org.onosproject.net.group.GroupBucket;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;

/**
 * An OpenFlow group as it is wanted. It never changes, since a switch does not confirm changes to groups through ONOS:
 * rules move to another one instead. Rules of one switch with equal forks share a group.
 */
public final class Fork {
    private static final GroupId NO_WATCHED_GROUP = new GroupId(0xffff_ffff);

    private final GroupDescription.Type type;
    private final List<TrafficTreatment> treatments;
    private final List<PortNumber> watchedPorts;
    private final List<Fork> branches;
    private final List<Short> weights;
    private final int hash;

    private Fork(
            GroupDescription.Type type,
            List<TrafficTreatment> treatments,
            List<PortNumber> watchedPorts,
            List<Fork> branches,
            List<Short> weights) {
        this.weights = List.copyOf(weights);
        this.type = type;
        this.treatments = List.copyOf(treatments);
        this.watchedPorts = List.copyOf(watchedPorts);
        this.branches = List.copyOf(branches);
        hash = Objects.hash(type, treatments, watchedPorts, branches);
    }

    /** Applies the first treatment whose port is up. */
    public static Fork firstLive(List<Map.Entry<PortNumber, TrafficTreatment>> choices) {
        return new Fork(
                GroupDescription.Type.FAILOVER,
                choices.stream().map(Map.Entry::getValue).collect(Collectors.toList()),
                choices.stream().map(Map.Entry::getKey).collect(Collectors.toList()),
                List.of(),
                List.of());
    }

    /** Takes one of these branches, by their weights and the switch's hash of the packet. */
    public static Fork hashed(List<Fork> branches, List<Short> weights) {
        return new Fork(GroupDescription.Type.SELECT, List.of(), List.of(), branches, weights);
    }

    /** Applies each treatment to a copy of the packet. */
    public static Fork copies(List<TrafficTreatment> treatments) {
        return new Fork(GroupDescription.Type.ALL, treatments, List.of(), List.of(), List.of());
    }

    GroupDescription.Type type() {
        return type;
    }

    List<Fork> branches() {
        return branches;
    }

    GroupBuckets buckets(Function<Fork, GroupId> idOfBranch) {
        GroupBucket[] buckets = new GroupBucket[treatments.size() + branches.size()];
        for (int i = 0; i < buckets.length; i++) {
            if (type == GroupDescription.Type.SELECT) {
                buckets[i] = DefaultGroupBucket.createSelectGroupBucket(
                        toGroup(idOfBranch.apply(branches.get(i))), weights.get(i));
            } else if (type == GroupDescription.Type.FAILOVER) {
                buckets[i] = DefaultGroupBucket.createFailoverGroupBucket(
                        treatments.get(i), watchedPorts.get(i), NO_WATCHED_GROUP);
            } else {
                buckets[i] = DefaultGroupBucket.createAllGroupBucket(treatments.get(i));
            }
        }
        return new GroupBuckets(List.of(buckets));
    }

    static TrafficTreatment toGroup(GroupId id) {
        return DefaultTrafficTreatment.builder().group(id).build();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Fork)) {
            return false;
        }
        Fork that = (Fork) other;
        return this == that
                || (hash == that.hash
                        && type == that.type
                        && treatments.equals(that.treatments)
                        && watchedPorts.equals(that.watchedPorts)
                        && branches.equals(that.branches)
                        && weights.equals(that.weights));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
