package org.pathwise.routing.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.pathwise.routing.network.Network;

/**
 * Orders the changes toward one destination into few stages, since each stage costs a round trip to the switches.
 *
 * <p>A switch joins a stage if its new next hops are sure to deliver without coming back to it, whichever of the stage's
 * other changes have landed. The first switch in the new routes' order always may, so the stages come to an end.
 */
final class Transition {
    private enum State {
        OLD,
        EITHER,
        NEW
    }

    private final Routes from;
    private final Routes to;
    private final Network network;
    private final IntPredicate trusted;
    private final State[] states;
    private final int[] visitedBy;
    private final int[] stack;
    private int walks;

    /** An old route is relied on only where it uses {@code trusted} links. */
    Transition(Routes from, Routes to, Network network, IntPredicate trusted) {
        this.from = from;
        this.to = to;
        this.network = network;
        this.trusted = trusted;
        states = new State[network.nodeCount()];
        Arrays.setAll(states, node -> to.at(node).equals(from.at(node)) ? State.NEW : State.OLD);
        visitedBy = new int[states.length];
        stack = new int[states.length];
    }

    /** The switches that lose their route are left out. */
    List<List<RouteChange>> stages() {
        List<List<RouteChange>> stages = new ArrayList<>();
        int[] waiting = to.downstreamFirst(network);
        while (true) {
            waiting = Arrays.stream(waiting)
                    .filter(node -> states[node] == State.OLD)
                    .toArray();
            if (waiting.length == 0) {
                return stages;
            }
            List<RouteChange> stage = new ArrayList<>();
            for (int node : waiting) {
                if (mayChange(node)) {
                    states[node] = State.EITHER;
                    stage.add(new RouteChange(node, to.destination(), from.at(node), to.at(node)));
                }
            }
            stage.forEach(change -> states[change.node()] = State.NEW);
            stages.add(stage);
        }
    }

    /** Follows every way that a packet may take from the switch's new next hops. */
    private boolean mayChange(int changing) {
        walks++;
        int count = push(to.at(changing), 0);
        while (count > 0) {
            int node = stack[--count];
            if (states[node] != State.NEW) {
                Route old = from.at(node);
                if (node == changing
                        || old.isNone()
                        || !Arrays.stream(old.links()).allMatch(trusted)) {
                    return false;
                }
                count = push(old, count);
            }
            if (states[node] != State.OLD) {
                if (to.at(node).isNone() && node != to.destination()) {
                    return false;
                }
                count = push(to.at(node), count);
            }
        }
        return true;
    }

    private int push(Route route, int count) {
        int pushed = count;
        for (int link : route.links()) {
            int next = network.to(link);
            if (visitedBy[next] != walks) {
                visitedBy[next] = walks;
                stack[pushed++] = next;
            }
        }
        return pushed;
    }
}
