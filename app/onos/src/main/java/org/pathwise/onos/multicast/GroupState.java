package org.pathwise.onos.multicast;

import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.Multimap;
import java.util.Map;
import org.onlab.packet.Ip4Address;
import org.pathwise.routing.multicast.MulticastTree;

/** How the groups stood after one step. */
public final class GroupState {
    static final GroupState NONE = new GroupState(ImmutableMultimap.of(), Map.of(), 0);

    private final Multimap<Ip4Address, Member> reported;
    private final Map<Stream, MulticastTree> trees;
    private final long refusedPackets;

    GroupState(Multimap<Ip4Address, Member> reported, Map<Stream, MulticastTree> trees, long refusedPackets) {
        this.reported = ImmutableMultimap.copyOf(reported);
        this.trees = Map.copyOf(trees);
        this.refusedPackets = refusedPackets;
    }

    /** The members that joined by IGMP. */
    public Multimap<Ip4Address, Member> reported() {
        return reported;
    }

    /** The trees in force, priced at their last review. */
    public Map<Stream, MulticastTree> trees() {
        return trees;
    }

    /** The packets of streams for which there was no room. */
    public long refusedPackets() {
        return refusedPackets;
    }
}
