package org.pathwise.routing.multicast;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.Arrays;
import org.pathwise.routing.network.Network;

/** A tree under construction. It may be in pieces for a while, and its changes can be taken back. */
final class Draft {
    static final int NO_NODE = -1;

    private final TreeProblem problem;
    private final Network network;
    private final boolean[] terminal;
    private final int[] feed;
    private final int[] firstChild;
    private final int[] nextSibling;
    /** Pairs of a node and the feed that it had before. */
    private int[] journal = new int[64];

    private int journalSize;
    private double cost;

    Draft(TreeProblem problem, int[] receivers) {
        this.problem = problem;
        network = problem.network;
        terminal = new boolean[network.nodeCount()];
        terminal[problem.source] = true;
        for (int receiver : receivers) {
            terminal[receiver] = true;
        }
        feed = new int[terminal.length];
        firstChild = new int[terminal.length];
        nextSibling = new int[terminal.length];
        clear();
    }

    void clear() {
        Arrays.fill(feed, NO_LINK);
        Arrays.fill(firstChild, NO_NODE);
        journalSize = 0;
        cost = 0;
    }

    double cost() {
        return cost;
    }

    int feed(int node) {
        return feed[node];
    }

    int parent(int node) {
        return feed[node] == NO_LINK ? NO_NODE : network.from(feed[node]);
    }

    int firstChild(int node) {
        return firstChild[node];
    }

    int nextSibling(int node) {
        return nextSibling[node];
    }

    boolean isTerminal(int node) {
        return terminal[node];
    }

    /** Whether the node is the source or has a feed. */
    boolean isFed(int node) {
        return feed[node] != NO_LINK || node == problem.source;
    }

    /** Whether the node belongs to any piece, even one that is cut off from the source. */
    boolean holds(int node) {
        return feed[node] != NO_LINK || terminal[node] || firstChild[node] != NO_NODE;
    }

    /** Whether the node is a terminal or a fork. The paths between such nodes are the tree's key paths. */
    boolean isKey(int node) {
        return terminal[node] || (firstChild[node] != NO_NODE && nextSibling[firstChild[node]] != NO_NODE);
    }

    double delayMs(int node) {
        double delayMs = 0;
        for (int at = node; feed[at] != NO_LINK; at = network.from(feed[at])) {
            delayMs += problem.delaysMs[feed[at]];
        }
        return delayMs;
    }

    /** Makes this link the feed of the node that it enters. */
    void attach(int link) {
        change(network.to(link), link);
    }

    /** Removes a node's feed, and whatever led only there. */
    void cut(int node) {
        int parent = parent(node);
        change(node, NO_LINK);
        prune(parent);
    }

    /** Removes the branch that ends at this node, if it serves no receiver. */
    void prune(int node) {
        int at = node;
        while (feed[at] != NO_LINK && !terminal[at] && firstChild[at] == NO_NODE) {
            int parent = parent(at);
            change(at, NO_LINK);
            at = parent;
        }
    }

    /** Feeds a piece by a new link. The links from where it enters up to the piece's old top are turned round. */
    void enter(int link, int top) {
        int entering = link;
        while (true) {
            int node = network.to(entering);
            int old = feed[node];
            change(node, entering);
            if (node == top) {
                prune(top);
                return;
            }
            entering = network.reverse(old);
        }
    }

    /** What turning this link round would add to the cost; infinite where that is impossible. */
    double turningCost(int link) {
        int reverse = network.reverse(link);
        return reverse == NO_LINK ? Double.POSITIVE_INFINITY : problem.costs[reverse] - problem.costs[link];
    }

    /** Makes the changes so far final. */
    void commit() {
        journalSize = 0;
    }

    /** Takes back the changes since the last {@link #commit}. */
    void rollBack() {
        while (journalSize > 0) {
            journalSize -= 2;
            setFeed(journal[journalSize], journal[journalSize + 1]);
        }
    }

    MulticastTree toTree() {
        return new MulticastTree(problem, feed);
    }

    private void change(int node, int link) {
        if (journalSize == journal.length) {
            journal = Arrays.copyOf(journal, 2 * journalSize);
        }
        journal[journalSize++] = node;
        journal[journalSize++] = feed[node];
        setFeed(node, link);
    }

    private void setFeed(int node, int link) {
        if (feed[node] != NO_LINK) {
            cost -= problem.costs[feed[node]];
            leaveSiblings(node);
        }
        feed[node] = link;
        if (link != NO_LINK) {
            cost += problem.costs[link];
            nextSibling[node] = firstChild[network.from(link)];
            firstChild[network.from(link)] = node;
        }
    }

    private void leaveSiblings(int node) {
        int parent = parent(node);
        if (firstChild[parent] == node) {
            firstChild[parent] = nextSibling[node];
            return;
        }
        int before = firstChild[parent];
        while (nextSibling[before] != node) {
            before = nextSibling[before];
        }
        nextSibling[before] = nextSibling[node];
    }
}
