package org.pathwise.onos.multicast;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import java.util.Set;
import org.onlab.packet.Ip4Address;

/** The sources of a group that one host wants: those listed, or all but those listed. */
public final class SourceFilter {
    static final SourceFilter ALL = allBut(Set.of());
    static final SourceFilter NONE = only(Set.of());

    private final boolean excluding;
    private final Set<Ip4Address> listed;

    private SourceFilter(boolean excluding, Set<Ip4Address> listed) {
        this.excluding = excluding;
        this.listed = ImmutableSortedSet.copyOf(listed);
    }

    static SourceFilter only(Set<Ip4Address> sources) {
        return new SourceFilter(false, sources);
    }

    static SourceFilter allBut(Set<Ip4Address> sources) {
        return new SourceFilter(true, sources);
    }

    public boolean isExcluding() {
        return excluding;
    }

    public Set<Ip4Address> listed() {
        return listed;
    }

    boolean admits(Ip4Address source) {
        return listed.contains(source) != excluding;
    }

    boolean admitsNone() {
        return !excluding && listed.isEmpty();
    }

    SourceFilter allowing(Set<Ip4Address> sources) {
        return new SourceFilter(excluding, excluding ? Sets.difference(listed, sources) : Sets.union(listed, sources));
    }

    SourceFilter blocking(Set<Ip4Address> sources) {
        return new SourceFilter(excluding, excluding ? Sets.union(listed, sources) : Sets.difference(listed, sources));
    }
}
