package org.pathwise.routing.multicast;

import static org.pathwise.routing.multicast.Draft.NO_NODE;
import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.NodeHeap;

/**
 * Improves a tree until none of three moves helps: exchanging a key path, removing a fork, and inserting a node. The
 * two directions of a cable may differ in cost, so a move that turns links round pays for the difference. No move breaks
 * the delay bound.
 */
final class LocalSearch {
    private final TreeProblem problem;
    private final Network network;
    private final Draft draft;
    private final DelayBound bound;
    private final int[][] cheapestInLinks;
    private final SplittableRandom random;
    private final double tolerance;

    private final NodeHeap heap;
    private final double[] distance;
    private final int[] onward;
    private final int[] order;
    private final int[] orphans;
    private final int[] stack;
    private final Marks reached;
    private final Marks marked;

    LocalSearch(TreeProblem problem, Draft draft, DelayBound bound, SplittableRandom random) {
        this.problem = problem;
        this.draft = draft;
        this.bound = bound;
        this.random = random;
        network = problem.network;
        tolerance = problem.typicalCost() * 1e-9;
        int nodes = network.nodeCount();
        cheapestInLinks = new int[nodes][];
        Arrays.setAll(
                cheapestInLinks,
                node -> Arrays.stream(network.inLinks(node))
                        .filter(problem::usable)
                        .boxed()
                        .sorted(Comparator.comparingDouble(problem::cost))
                        .mapToInt(Integer::intValue)
                        .toArray());
        distance = new double[nodes];
        heap = new NodeHeap(distance);
        onward = new int[nodes];
        order = new int[nodes];
        Arrays.setAll(order, node -> node);
        orphans = new int[nodes];
        stack = new int[nodes];
        reached = new Marks(nodes);
        marked = new Marks(nodes);
    }

    void improve() {
        draft.commit();
        Shuffle.inPlace(order, random);
        int fruitless = 0;
        for (int turn = 0; fruitless < order.length; turn = (turn + 1) % order.length) {
            int node = order[turn];
            double before = draft.cost();
            if (!draft.holds(node)) {
                keepIfNoWorse(insert(node), before);
            } else if (node != problem.source && draft.isKey(node)) {
                keepIfNoWorse(exchangePathAbove(node, before), before);
                if (!draft.isTerminal(node) && draft.isKey(node)) {
                    double ceiling = draft.cost();
                    keepIfNoWorse(removeFork(node, ceiling), ceiling);
                }
            }
            fruitless = draft.cost() < before - tolerance ? 0 : fruitless + 1;
        }
    }

    /** Moves that only tie are kept too: where many links cost the same, the way down leads across plateaus. */
    private void keepIfNoWorse(boolean moved, double before) {
        if (moved && draft.cost() <= before + tolerance && bound.isKeptBy(draft)) {
            draft.commit();
        } else {
            draft.rollBack();
        }
    }

    private boolean exchangePathAbove(int node, double ceiling) {
        draft.cut(node);
        return reconnect(node, ceiling);
    }

    private boolean removeFork(int fork, double ceiling) {
        int count = 0;
        for (int child = draft.firstChild(fork); child != NO_NODE; child = draft.nextSibling(child)) {
            int key = child;
            while (!draft.isKey(key)) {
                key = draft.firstChild(key);
            }
            orphans[count++] = key;
        }
        for (int i = 0; i < count; i++) {
            draft.cut(orphans[i]);
        }
        int first = random.nextInt(count);
        for (int i = 0; i < count; i++) {
            if (!reconnect(orphans[(first + i) % count], ceiling)) {
                return false;
            }
        }
        return true;
    }

    /** Joins the piece under {@code top} to the nearest other piece, unless the cost would pass the ceiling. */
    private boolean reconnect(int top, double ceiling) {
        double budget = ceiling - draft.cost() + tolerance;
        startFromPiece(top);
        while (!heap.isEmpty()) {
            int node = heap.poll();
            if (!marked.has(node) && draft.holds(node)) {
                int link = onward[node];
                for (; !marked.has(network.to(link)); link = onward[network.to(link)]) {
                    draft.attach(link);
                }
                draft.enter(link, top);
                return true;
            }
            for (int link : cheapestInLinks[node]) {
                double through = distance[node] + problem.costs[link];
                if (through > budget) {
                    break;
                }
                int from = network.from(link);
                if (!marked.has(from) && (reached.add(from) || through < distance[from])) {
                    distance[from] = through;
                    onward[from] = link;
                    heap.offer(from);
                    budget = draft.holds(from) ? through : budget;
                }
            }
        }
        return false;
    }

    /** Marks a piece, and queues each of its nodes at what it costs to turn the piece so that it is entered there. */
    private void startFromPiece(int top) {
        heap.clear();
        reached.clear();
        marked.clear();
        distance[top] = 0;
        stack[0] = top;
        for (int size = 1; size > 0; ) {
            int node = stack[--size];
            marked.add(node);
            if (distance[node] < Double.POSITIVE_INFINITY) {
                heap.offer(node);
            }
            for (int child = draft.firstChild(node); child != NO_NODE; child = draft.nextSibling(child)) {
                distance[child] = distance[node] + draft.turningCost(draft.feed(child));
                stack[size++] = child;
            }
        }
    }

    /** Hangs a node on the tree by its cheapest link, then lets each of its other cables displace a dearer path. */
    private boolean insert(int node) {
        boolean moved = false;
        for (int link : cheapestInLinks[node]) {
            if (!draft.isFed(network.from(link))) {
                continue;
            }
            if (!draft.isFed(node)) {
                draft.attach(link);
            } else if (network.reverse(link) != NO_LINK) {
                moved |= displace(network.reverse(link)) || displace(link);
            }
        }
        draft.prune(node);
        return moved;
    }

    /** Adds a link between two nodes of the tree, if a key path above its far end costs more and can go. */
    private boolean displace(int link) {
        marked.clear();
        for (int at = network.from(link); at != NO_NODE; at = draft.parent(at)) {
            marked.add(at);
        }
        int bestTop = NO_NODE;
        double bestGain = tolerance;
        int top = network.to(link);
        double gain = -problem.costs[link];
        double turned = 0;
        for (int at = top; !marked.has(at); at = draft.parent(at)) {
            if (draft.isKey(at)) {
                top = at;
                gain = -problem.costs[link] - turned;
            }
            gain += problem.costs[draft.feed(at)];
            turned += draft.turningCost(draft.feed(at));
            if (gain > bestGain) {
                bestGain = gain;
                bestTop = top;
            }
        }
        if (bestTop == NO_NODE) {
            return false;
        }
        int oldParent = draft.parent(bestTop);
        draft.enter(link, bestTop);
        draft.prune(oldParent);
        return true;
    }
}
