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
    private final Map<String, String> store;
    private final Runnable changed;

    /**
     * The store is the cluster's copy, for whichever node decides next. It maps "group" to a bound, and "group host" to
     * that host's only source, or to nothing for all.
     */
    GroupRequests(Map<String, String> store, Runnable changed) {
        this.store = store;
        this.changed = changed;
    }

    /** Takes over what the store holds. */
    synchronized void restore() {
        members.clear();
        boundsMs.clear();
        store.forEach((key, value) -> {
            String[] names = key.split(" ", 2);
            Ip4Address group = Ip4Address.valueOf(names[0]);
            if (names.length == 1) {
                boundsMs.put(group, Double.valueOf(value));
            } else {
                members.put(group, MacAddress.valueOf(names[1]), filter(value));
            }
        });
    }

    /** Throws {@link IllegalArgumentException} unless the text is the address of a group that can be joined. */
    public static Ip4Address group(String text) {
        Ip4Address group = address("group", text);
        if (!Igmp.isGroup(group)) {
            throw new IllegalArgumentException("a group is from 224.0.1.0 to 239.255.255.255, not \"" + text + "\"");
        }
        return group;
    }

    private static SourceFilter filter(String source) {
        return source.isEmpty() ? SourceFilter.ALL : SourceFilter.only(Set.of(address("source", source)));
    }

    private static Ip4Address address(String name, String text) {
        try {
            return Ip4Address.valueOf(text.strip());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " must be an IPv4 address, not \"" + text + "\"", e);
        }
    }

    /** The membership follows the host when it moves. It is for one source's address, or for all if that is empty. */
    public synchronized void join(Ip4Address group, MacAddress host, String source) {
        SourceFilter filter = filter(source);
        requireRoom(members.contains(group, host));
        store.put(group + " " + host, source);
        members.put(group, host, filter);
        changed.run();
    }

    /** Throws {@link NoSuchElementException} unless the host was joined by {@link #join}. */
    public synchronized void leave(Ip4Address group, MacAddress host) {
        if (!members.contains(group, host)) {
            throw new NoSuchElementException(
                    host + " was not added to " + group + "; a host that joined by IGMP has to leave by IGMP");
        }
        store.remove(group + " " + host);
        members.remove(group, host);
        changed.run();
    }

    /** {@link TreeProblem#NO_BOUND} lifts the bound. */
    public synchronized void bound(Ip4Address group, double boundMs) {
        if (boundMs == TreeProblem.NO_BOUND) {
            store.remove(group.toString());
            boundsMs.remove(group);
        } else {
            requireRoom(boundsMs.containsKey(group));
            store.put(group.toString(), String.valueOf(boundMs));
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
