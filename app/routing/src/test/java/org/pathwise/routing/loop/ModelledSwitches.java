package org.pathwise.routing.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;
import org.pathwise.routing.table.RouteChange;
import org.pathwise.routing.table.Update;

/** Switch tables that take an update one entry at a time, in any order that its stages allow. */
final class ModelledSwitches {
    /** What can happen to a packet, from best to worst. */
    enum Fate {
        DELIVERED,
        LOST,
        LOOPS
    }

    private static final int DEFAULT = -1;

    /** By switch, destination and source. */
    private final Map<List<Integer>, NextHops> entries = new HashMap<>();

    /** Calls back with the destination after each single entry. */
    void apply(Update update, Random random, IntConsumer afterEachEntry) {
        for (List<RouteChange> stage : update.stages()) {
            List<Runnable> writes = new ArrayList<>();
            List<Runnable> removals = new ArrayList<>();
            for (RouteChange change : stage) {
                Set<Integer> sources = new HashSet<>(Set.of(DEFAULT));
                sources.addAll(change.before().bySource().keySet());
                sources.addAll(change.after().bySource().keySet());
                sources.forEach(source -> (entry(change.after(), source) == null ? removals : writes).add(() -> {
                    entries.compute(
                            List.of(change.node(), change.destination(), source),
                            (key, old) -> entry(change.after(), source));
                    afterEachEntry.accept(change.destination());
                }));
            }
            Collections.shuffle(writes, random);
            Collections.shuffle(removals, random);
            writes.forEach(Runnable::run);
            removals.forEach(Runnable::run);
        }
    }

    /** The worst fate of a packet from the host of a switch, whichever way it is hashed. */
    Fate walk(int source, int destination, Snapshot snapshot) {
        return walk(
                source,
                source,
                destination,
                snapshot,
                new Fate[snapshot.network().nodeCount()]);
    }

    private Fate walk(int node, int source, int destination, Snapshot snapshot, Fate[] known) {
        if (node == destination) {
            return Fate.DELIVERED;
        }
        if (known[node] != null) {
            return known[node];
        }
        known[node] = Fate.LOOPS;
        NextHops hops = entries.getOrDefault(
                List.of(node, destination, source),
                entries.getOrDefault(List.of(node, destination, DEFAULT), NextHops.NONE));
        Fate worst = hops.size() == 0 ? Fate.LOST : Fate.DELIVERED;
        for (int i = 0; i < hops.size(); i++) {
            Fate fate = snapshot.up(hops.link(i))
                    ? walk(snapshot.network().to(hops.link(i)), source, destination, snapshot, known)
                    : Fate.LOST;
            worst = fate.compareTo(worst) > 0 ? fate : worst;
        }
        known[node] = worst;
        return worst;
    }

    private static NextHops entry(Route route, int source) {
        if (source != DEFAULT) {
            return route.bySource().get(source);
        }
        return route.isNone() ? null : route.defaults();
    }
}
