package org.pathwise.onos.pipeline;

import static org.pathwise.onos.pipeline.Tables.DEFAULT;
import static org.pathwise.onos.pipeline.Tables.NEXT_HOPS;
import static org.pathwise.onos.pipeline.Tables.ROUTES;
import static org.pathwise.onos.pipeline.Tables.SPECIFIC;
import static org.pathwise.onos.pipeline.Tables.goTo;
import static org.pathwise.onos.pipeline.Tables.match;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.TrafficSelector;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.install.Rule;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.RouteChange;
import org.pathwise.routing.table.Routes;
import org.pathwise.routing.table.Update;

/** Writes routes in the order that keeps them free of loops and black holes, each after its next hops. */
final class RouteWriter {
    /**
     * How long a withdrawn route stays once its switch or destination has left. A switch that the controller has lost
     * may well be forwarding. Such routes cannot loop: they were loop-free together, and no newer route leads to one of them.
     */
    static final double LINGER_SECONDS = 60;

    private static final double IDLE_SPLIT_SECONDS = 5;

    private final Installer installer;
    private final IntFunction<int[]> detours;

    /** By node and destination. */
    private final Table<Integer, Integer, Route> written = HashBasedTable.create();

    private final Map<List<Integer>, Double> lingeringUntilSeconds = new HashMap<>();
    private final Set<NextHops> nextHops = new HashSet<>();
    private final Set<NextHops> recentlyUsed = new HashSet<>();
    private ForwardingTable inForce = ForwardingTable.EMPTY;
    private double tidiedSeconds = Double.NEGATIVE_INFINITY;

    RouteWriter(Installer installer, IntFunction<int[]> detours) {
        this.detours = detours;
        this.installer = installer;
    }

    /** Whether the last update went through to its end. */
    boolean hasWritten(Plan plan) {
        return inForce.equals(plan.table);
    }

    /**
     * Moves to the plan's routes, and returns how many entries changed. If a switch fails to confirm, the later stages
     * are left out, since they rely on it; the next call starts from what was written.
     */
    int write(Plan plan, double nowSeconds) throws InterruptedException {
        Update update = Update.between(inForce, plan.table, plan.fabric.network());
        update.stages().stream()
                .flatMap(List::stream)
                .flatMap(change -> nextHopsOf(change.after()).stream())
                .forEach(hops -> provide(hops, plan.fabric));
        boolean confirmed = installer.commit();
        int entries = 0;
        int stage = 0;
        try {
            for (; confirmed && stage < update.stages().size(); stage++) {
                for (RouteChange change : update.stages().get(stage)) {
                    apply(change, plan, nowSeconds);
                    entries += change.after().entriesDifferingFrom(change.before());
                }
                confirmed = installer.commit();
            }
        } finally {
            inForce = stage == update.stages().size() ? plan.table : writtenTable(plan.fabric.network());
        }
        return entries;
    }

    /** Readies each working link as a next hop, and rewrites the next hops that use a link whose detour has changed. */
    void followDetours(Fabric fabric, Set<Integer> changedLinks) {
        for (NextHops hops : nextHops) {
            if (IntStream.range(0, hops.size()).map(hops::link).anyMatch(changedLinks::contains)) {
                installer.set(hops, NextHopRules.of(hops, detours, fabric));
            }
        }
        IntStream.range(0, fabric.network().linkCount())
                .filter(fabric::isUp)
                .forEach(link -> provide(NextHops.of(link), fabric));
    }

    /** Rewrites the exceptions for single hosts, which may have come or gone. */
    void followHosts(Plan plan) {
        for (Table.Cell<Integer, Integer, Route> cell : written.cellSet()) {
            if (!cell.getValue().bySource().isEmpty()) {
                setRules(cell.getRowKey(), cell.getColumnKey(), cell.getValue(), plan);
            }
        }
    }

    /** Now and then, removes the routes that have lingered long enough and the splits that no route has used lately. */
    void tidy(Fabric fabric, double nowSeconds) {
        if (nowSeconds - tidiedSeconds < IDLE_SPLIT_SECONDS) {
            return;
        }
        tidiedSeconds = nowSeconds;
        written.values().forEach(route -> recentlyUsed.addAll(nextHopsOf(route)));
        for (NextHops hops : List.copyOf(nextHops)) {
            // A switch that has missed changes may still use older splits.
            if (hops.size() > 1
                    && !recentlyUsed.contains(hops)
                    && installer.isInForce(fabric.source(hops.link(0)).deviceId())) {
                nextHops.remove(hops);
                installer.set(hops, List.of());
            }
        }
        recentlyUsed.clear();
        Map.copyOf(lingeringUntilSeconds).forEach((route, untilSeconds) -> {
            if (route.stream().allMatch(fabric::isAvailable)) {
                lingeringUntilSeconds.put(route, nowSeconds + LINGER_SECONDS);
            } else if (untilSeconds <= nowSeconds) {
                lingeringUntilSeconds.remove(route);
                written.remove(route.get(0), route.get(1));
                installer.set(route, List.of());
            }
        });
    }

    private void provide(NextHops hops, Fabric fabric) {
        recentlyUsed.add(hops);
        if (nextHops.add(hops)) {
            installer.set(hops, NextHopRules.of(hops, detours, fabric));
        }
    }

    private void apply(RouteChange change, Plan plan, double nowSeconds) {
        List<Integer> key = List.of(change.node(), change.destination());
        if (change.after().isNone()) {
            lingeringUntilSeconds.put(key, nowSeconds + LINGER_SECONDS);
        } else {
            lingeringUntilSeconds.remove(key);
            written.put(change.node(), change.destination(), change.after());
            setRules(change.node(), change.destination(), change.after(), plan);
        }
    }

    private void setRules(int node, int destination, Route route, Plan plan) {
        DeviceId device = plan.fabric.device(node);
        long toward = Tables.label(plan.fabric.device(destination));
        List<Rule> rules = new ArrayList<>();
        rules.add(rule(device, DEFAULT, match().matchMetadata(toward), route.defaults(), plan));
        route.bySource()
                .forEach((source, hops) -> plan.hosts
                        .withNumber(source)
                        .map(host -> match().matchMetadata(toward).matchEthSrc(host.mac()))
                        .ifPresent(flow -> rules.add(rule(device, SPECIFIC, flow, hops, plan))));
        installer.set(List.of(node, destination), rules);
    }

    private static Rule rule(DeviceId device, int priority, TrafficSelector.Builder match, NextHops hops, Plan plan) {
        return new Rule(
                device, ROUTES, priority, match.build(), goTo(NEXT_HOPS, NextHopRules.label(hops, plan.fabric)));
    }

    private static List<NextHops> nextHopsOf(Route route) {
        List<NextHops> all = new ArrayList<>(route.bySource().values());
        if (!route.isNone()) {
            all.add(route.defaults());
        }
        return all;
    }

    private ForwardingTable writtenTable(Network network) {
        return ForwardingTable.EMPTY.with(IntStream.range(0, network.nodeCount())
                .mapToObj(destination -> Routes.of(
                        destination,
                        network,
                        node -> lingeringUntilSeconds.containsKey(List.of(node, destination))
                                ? Route.NONE
                                : Objects.requireNonNullElse(written.get(node, destination), Route.NONE)))
                .collect(Collectors.toList()));
    }
}
