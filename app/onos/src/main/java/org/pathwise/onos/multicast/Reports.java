package org.pathwise.onos.multicast;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Multimap;
import com.google.common.collect.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.onlab.packet.IGMP;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;

/**
 * The groups that hosts have joined by IGMP, and the queries that keep that knowledge fresh.
 *
 * <p>No report is passed on to other hosts, so each host answers for itself, and its leave can take effect at once.
 */
final class Reports {
    static final double QUERY_SECONDS = 60;

    /** A member may miss one query. */
    static final double MEMBERSHIP_SECONDS = 2 * QUERY_SECONDS + 15;

    static final int MAX_PER_PORT = 1000;
    static final int MAX_LISTED_SOURCES = 400;

    // How long hosts may wait before they answer, in tenths of a second.
    private static final int AT_ONCE = 1;
    private static final int AT_LEISURE = 100;

    private final BiConsumer<ConnectPoint, byte[]> send;
    private final Table<ConnectPoint, Map.Entry<Ip4Address, MacAddress>, Report> reports = HashBasedTable.create();
    private final Map<ConnectPoint, Double> queryDueSeconds = new HashMap<>();
    private Fabric queried = Fabric.EMPTY;

    /** {@code send} puts a frame out of a port. */
    Reports(BiConsumer<ConnectPoint, byte[]> send) {
        this.send = send;
    }

    void heard(ConnectPoint port, MacAddress host, IGMP message, double nowSeconds) {
        Map<Map.Entry<Ip4Address, MacAddress>, Report> atPort = reports.row(port);
        Igmp.changes(message).forEach(change -> {
            Map.Entry<Ip4Address, MacAddress> key = Map.entry(change.getKey(), host);
            Report old = atPort.get(key);
            SourceFilter filter = change.getValue().apply(old == null ? SourceFilter.NONE : old.filter);
            if (filter.admitsNone()) {
                // Older hosts that share the port hear each other, and one may have kept quiet for this one.
                if (atPort.remove(key) != null && message.getIgmpType() == IGMP.TYPE_IGMPV2_LEAVE_GROUP) {
                    send.accept(port, Igmp.query(AT_ONCE));
                }
            } else if ((old != null || atPort.size() < MAX_PER_PORT)
                    && filter.listed().size() <= MAX_LISTED_SOURCES) {
                atPort.put(key, new Report(filter, nowSeconds + MEMBERSHIP_SECONDS));
            }
        });
    }

    /** Sends the queries that are due, and forgets hosts that are silent or whose port has gone. */
    void maintain(Fabric fabric, double nowSeconds) {
        if (!fabric.equals(queried)) {
            queried = fabric;
            Set<ConnectPoint> ports = new HashSet<>();
            for (int node = 0; node < fabric.network().nodeCount(); node++) {
                int at = node;
                fabric.edgePorts(node).forEach(port -> ports.add(new ConnectPoint(fabric.device(at), port)));
            }
            reports.rowKeySet().retainAll(ports);
            queryDueSeconds.keySet().retainAll(ports);
            ports.stream().filter(port -> !queryDueSeconds.containsKey(port)).forEach(port -> {
                send.accept(port, Igmp.query(AT_ONCE));
                // A host whose cable has just been plugged in may not have been listening yet.
                queryDueSeconds.put(port, nowSeconds + 1);
            });
        }
        queryDueSeconds.replaceAll((port, dueSeconds) -> {
            if (dueSeconds > nowSeconds) {
                return dueSeconds;
            }
            send.accept(port, Igmp.query(AT_LEISURE));
            return nowSeconds + QUERY_SECONDS;
        });
        reports.values().removeIf(report -> report.untilSeconds <= nowSeconds);
    }

    Multimap<Ip4Address, Member> members() {
        Multimap<Ip4Address, Member> members = ArrayListMultimap.create();
        reports.rowMap()
                .forEach((port, atPort) -> atPort.forEach((key, report) ->
                        members.put(key.getKey(), new Member(key.getValue(), port, report.filter, true))));
        return members;
    }

    private static final class Report {
        final SourceFilter filter;
        final double untilSeconds;

        Report(SourceFilter filter, double untilSeconds) {
            this.filter = filter;
            this.untilSeconds = untilSeconds;
        }
    }
}
