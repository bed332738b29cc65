package org.pathwise.onos.takeover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.onosproject.net.DeviceId;
import org.onosproject.openflow.controller.Dpid;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.pipeline.Tables;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.match.MatchField;

/**
 * Lets the rules from before a restart of the controller forward until new ones cover them, and then deletes them.
 *
 * <p>Each switch is asked for its rules before it gets any. If it has some of ours, nothing is written until the
 * switches that they lead to have been found again. One thread makes all calls.
 */
public final class Leftovers {
    static final double ANSWER_SECONDS = 1.5;

    /** Long enough for a switch's longest pause between attempts to connect, and two rounds of link discovery. */
    static final double REDISCOVERY_SECONDS = 15;

    /** Hosts and further links turn up soon after the first ones. */
    static final double QUIET_SECONDS = 1;

    /** How long the old rules wait for a switch that does not take new ones. */
    private static final double REFUSAL_SECONDS = 60;

    private static final double CHECK_SECONDS = 4;

    private final UnknownRules unknown;
    private final Consumer<DeviceId> ask;
    private final Map<DeviceId, Switch> switches = new HashMap<>();
    private Fabric latest = Fabric.EMPTY;
    private double changedSeconds;

    /** {@code ask} requests a switch's rules. */
    public Leftovers(UnknownRules unknown, Consumer<DeviceId> ask) {
        this.unknown = unknown;
        this.ask = ask;
    }

    /** Takes in the rules of a switch. Once it has been taken over, the unknown ones among them are deleted. */
    public void dumped(DeviceId device, List<OFFlowStatsEntry> rules, double nowSeconds) {
        Switch known = switches.computeIfAbsent(device, key -> new Switch(nowSeconds));
        if (!known.takenOver) {
            known.answered = true;
            known.leftovers = unknown.among(device, rules);
        } else if (nowSeconds - known.checkedSeconds >= CHECK_SECONDS) {
            known.checkedSeconds = nowSeconds;
            unknown.delete(device, unknown.among(device, rules));
        }
    }

    /** Whether rules may be written for this fabric. */
    public boolean allowWriting(Fabric fabric, double nowSeconds) {
        if (!fabric.equals(latest)) {
            latest = fabric;
            changedSeconds = nowSeconds;
        }
        boolean allowed = true;
        for (int node = 0; node < fabric.network().nodeCount(); node++) {
            if (fabric.isAvailable(node)) {
                allowed &= isReady(node, nowSeconds);
            }
        }
        return allowed;
    }

    /** The connected switches that have not been taken over. */
    public List<DeviceId> newcomers() {
        List<DeviceId> newcomers = new ArrayList<>();
        switches.forEach((device, known) -> {
            int node = latest.node(device);
            if (!known.takenOver && node != Fabric.NO_NODE && latest.isAvailable(node)) {
                newcomers.add(device);
            }
        });
        return newcomers;
    }

    /** Whether a switch has yet to be taken over, and is still worth waiting for. */
    public boolean isAwaited(DeviceId device, double nowSeconds) {
        Switch known = switches.get(device);
        return known != null && !known.takenOver && nowSeconds - known.seenSeconds <= REFUSAL_SECONDS;
    }

    public boolean mayHoldOurs(DeviceId device) {
        Switch known = switches.get(device);
        return known == null || !known.answered || known.leftovers.stream().anyMatch(unknown::isOurs);
    }

    /**
     * Deletes the old routes for single hosts, which would override new routes; the old defaults deliver too. The roots of
     * old multicast trees also go first, so that their branches can drain while the controller delivers.
     */
    public void dropFirst(DeviceId device) {
        unknown.delete(
                device,
                ours(device)
                        .filter(rule ->
                                rule.getMatch().isExact(isRoute(rule) ? MatchField.ETH_SRC : MatchField.IPV4_SRC))
                        .collect(Collectors.toList()));
    }

    /** Deletes all that is left, once the new rules are in force. */
    public void takeOver(DeviceId device) {
        Switch known = switches.get(device);
        if (known != null) {
            unknown.delete(device, unknown.among(device, known.leftovers));
            known.leftovers = List.of();
            known.takenOver = true;
        }
    }

    private boolean isReady(int node, double nowSeconds) {
        DeviceId device = latest.device(node);
        Switch known = switches.computeIfAbsent(device, key -> new Switch(nowSeconds));
        double waitedSeconds = nowSeconds - known.seenSeconds;
        if (known.takenOver || waitedSeconds > REDISCOVERY_SECONDS) {
            return true;
        }
        if (!known.answered) {
            if (!known.asked) {
                known.asked = true;
                ask.accept(device);
            }
            return waitedSeconds > ANSWER_SECONDS;
        }
        List<OFFlowStatsEntry> routes = ours(device).filter(Leftovers::isRoute).collect(Collectors.toList());
        return routes.isEmpty()
                || (nowSeconds - changedSeconds >= QUIET_SECONDS
                        && routes.stream().allMatch(route -> reachesDestination(node, route)));
    }

    private boolean reachesDestination(int node, OFFlowStatsEntry route) {
        long label = route.getMatch().get(MatchField.METADATA).getValue().getValue();
        int destination = latest.node(DeviceId.deviceId(Dpid.uri(label)));
        return destination != Fabric.NO_NODE && latest.connects(node, destination);
    }

    private Stream<OFFlowStatsEntry> ours(DeviceId device) {
        Switch known = switches.get(device);
        return known == null ? Stream.empty() : known.leftovers.stream().filter(unknown::isOurs);
    }

    private static boolean isRoute(OFFlowStatsEntry rule) {
        return rule.getTableId().getValue() == Tables.ROUTES && rule.getMatch().isExact(MatchField.METADATA);
    }

    private static final class Switch {
        final double seenSeconds;
        double checkedSeconds = Double.NEGATIVE_INFINITY;
        boolean asked;
        boolean answered;
        boolean takenOver;
        List<OFFlowStatsEntry> leftovers = List.of();

        Switch(double seenSeconds) {
            this.seenSeconds = seenSeconds;
        }
    }
}
