package org.pathwise.routing.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;

/**
 * The difference between two forwarding tables, in stages that never make a loop or a black hole.
 *
 * <p>The changes of one stage may land in any order, provided that a switch removes entries only after it has written
 * the new ones: a source that lost its own entry early would follow a default that may lead to a dead link. A stage must
 * be confirmed before the next is sent.
 */
public final class Update {
    private final List<List<RouteChange>> stages;

    private Update(List<List<RouteChange>> stages) {
        this.stages = stages;
    }

    /** In {@code after}, every switch that has a route must deliver, as {@link Routes#repaired} makes sure. */
    public static Update between(ForwardingTable before, ForwardingTable after, Network network) {
        List<List<RouteChange>> stages = new ArrayList<>();
        List<RouteChange> removals = new ArrayList<>();
        BitSet used = new BitSet();
        IntStream.range(0, before.equals(after) ? 0 : network.linkCount())
                .filter(link -> isUsed(link, after, network))
                .forEach(used::set);
        for (int destination = 0; destination < network.nodeCount(); destination++) {
            Routes from = before.toward(destination);
            Routes to = after.toward(destination);
            if (!from.equals(to)) {
                merge(new Transition(from, to, network, used::get).stages(), stages);
                addRemovals(from, to, network, removals);
            }
        }
        if (!removals.isEmpty()) {
            stages.add(removals);
        }
        return new Update(stages.stream().map(List::copyOf).collect(Collectors.toUnmodifiableList()));
    }

    public List<List<RouteChange>> stages() {
        return stages;
    }

    public boolean isEmpty() {
        return stages.isEmpty();
    }

    /** How many next-hop entries are added, changed or removed: the figure behind "rule changes". */
    public int entryChanges() {
        return stages.stream()
                .flatMap(List::stream)
                .mapToInt(change -> change.after().entriesDifferingFrom(change.before()))
                .sum();
    }

    /** A link that no new route uses may be dead. */
    private static boolean isUsed(int link, ForwardingTable table, Network network) {
        int nodes = network.nodeCount();
        return IntStream.range(network.to(link), network.to(link) + nodes)
                .mapToObj(destination -> table.route(network.from(link), destination % nodes))
                .anyMatch(route -> Arrays.binarySearch(route.links(), link) >= 0);
    }

    private static void merge(List<List<RouteChange>> more, List<List<RouteChange>> stages) {
        for (int stage = 0; stage < more.size(); stage++) {
            if (stage == stages.size()) {
                stages.add(new ArrayList<>());
            }
            stages.get(stage).addAll(more.get(stage));
        }
    }

    private static void addRemovals(Routes from, Routes to, Network network, List<RouteChange> removals) {
        for (int node = 0; node < network.nodeCount(); node++) {
            if (to.at(node).isNone() && !from.at(node).isNone()) {
                removals.add(new RouteChange(node, to.destination(), from.at(node), Route.NONE));
            }
        }
    }
}
