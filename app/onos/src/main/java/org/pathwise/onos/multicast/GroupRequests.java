package org.pathwise.onos.multicast;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Multimap;
import com.google.common.collect.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.routing.multicast.TreeProblem;

/** What operators have asked for through REST and the console: members, and delay bounds. Any thread may call. */
public final class GroupRequests {
    static final int MAX_ENTRIES = 10_000;

    private final Table<Ip4Address, MacAddress, SourceFilter> members = HashBasedTable.create();
    private final Map<Ip4Address, Double> boundsMs = new HashMap<>();
    private final Runnable changed;

    GroupRequests(Runnable changed) {
        this.changed = changed;
    }

    /** Throws {@link IllegalArgumentException} unless the text is the address of a group that can be joined. */
    public static Ip4Address group(String text) {
        Ip4Address group = address("group", text);
        if (!Igmp.isGroup(group)) {
            throw new IllegalArgumentException("a group is from 224.0.1.0 to 239.255.255.255, not \"" + text + "\"");
        }
        return group;
    }

    /** Throws {@link IllegalArgumentException}, with this name for it, unless the text is an IPv4 address. */
    public static Ip4Address address(String name, String text) {
        try {
            return Ip4Address.valueOf(text.strip());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " must be an IPv4 address, not \"" + text + "\"", e);
        }
    }

    /** The membership follows the host when it moves. */
    public synchronized void join(Ip4Address group, MacAddress host, SourceFilter filter) {
        requireRoom(members.contains(group, host));
        members.put(group, host, filter);
        changed.run();
    }

    /** Throws {@link NoSuchElementException} unless the host was joined by {@link #join}. */
    public synchronized void leave(Ip4Address group, MacAddress host) {
        if (members.remove(group, host) == null) {
            throw new NoSuchElementException(
                    host + " was not added to " + group + "; a host that joined by IGMP has to leave by IGMP");
        }
        changed.run();
    }

    /** {@link TreeProblem#NO_BOUND} lifts the bound. */
    public synchronized void bound(Ip4Address group, double boundMs) {
        if (boundMs == TreeProblem.NO_BOUND) {
            boundsMs.remove(group);
        } else {
            requireRoom(boundsMs.containsKey(group));
            boundsMs.put(group, boundMs);
        }
        changed.run();
    }

    public synchronized double boundMs(Ip4Address group) {
        return boundsMs.getOrDefault(group, TreeProblem.NO_BOUND);
    }

    /** The groups with a member or a bound. */
    public synchronized Set<Ip4Address> groups() {
        Set<Ip4Address> groups = new HashSet<>(members.rowKeySet());
        groups.addAll(boundsMs.keySet());
        return groups;
    }

    /** Those whose place is known. */
    public synchronized Multimap<Ip4Address, Member> members(Endpoints hosts) {
        Multimap<Ip4Address, Member> placed = ArrayListMultimap.create();
        members.rowMap()
                .forEach((group, filters) -> filters.forEach((mac, filter) -> hosts.withMac(mac)
                        .ifPresent(host -> placed.put(group, new Member(mac, host.port(), filter, false)))));
        return placed;
    }

    private void requireRoom(boolean present) {
        if (!present && members.size() + boundsMs.size() >= MAX_ENTRIES) {
            throw new IllegalArgumentException("there are " + MAX_ENTRIES + " members and bounds, which is the limit");
        }
    }
}
