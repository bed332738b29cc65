package org.pathwise.routing.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pathwise.routing.network.Network;

/**
 * The difference between two forwarding tables, in stages that never make a loop or a black hole.
 *
 * <p>A switch changes only after every switch downstream of it in the new table has. So a packet follows old routes
 * until it meets a changed switch, and new routes from there on. The changes of one stage may land in any order,
 * provided that a switch removes entries only after it has written the new ones: a source that lost its own entry early
 * would follow a default that may lead to a dead link. A stage must be confirmed before the next is sent.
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
        for (int destination = 0; destination < network.nodeCount(); destination++) {
            Routes from = before.toward(destination);
            Routes to = after.toward(destination);
            if (!from.equals(to)) {
                addInOrder(from, to, network, stages);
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

    private static void addInOrder(Routes from, Routes to, Network network, List<List<RouteChange>> stages) {
        int[] stagesUntilFinal = new int[network.nodeCount()];
        for (int node : to.downstreamFirst(network)) {
            int stage = 0;
            for (int link : to.at(node).links()) {
                stage = Math.max(stage, stagesUntilFinal[network.to(link)]);
            }
            if (!to.at(node).equals(from.at(node))) {
                if (stage == stages.size()) {
                    stages.add(new ArrayList<>());
                }
                stages.get(stage++).add(new RouteChange(node, to.destination(), from.at(node), to.at(node)));
            }
            stagesUntilFinal[node] = stage;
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
