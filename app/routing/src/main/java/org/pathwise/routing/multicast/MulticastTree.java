package org.pathwise.routing.multicast;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.Arrays;

/** An answer to a {@link TreeProblem}: each node of the tree, but the source, has one link that feeds it. */
public final class MulticastTree {
    private final TreeProblem problem;
    private final int[] feed;
    private final double cost;

    MulticastTree(TreeProblem problem, int[] feed) {
        this.problem = problem;
        this.feed = feed.clone();
        this.cost = Arrays.stream(links()).mapToDouble(problem::cost).sum();
    }

    public TreeProblem problem() {
        return problem;
    }

    public double cost() {
        return cost;
    }

    /** The tree's links, all directed away from the source, in rising order. */
    public int[] links() {
        return Arrays.stream(feed).filter(link -> link != NO_LINK).sorted().toArray();
    }

    /** The link by which the tree enters a node; {@code NO_LINK} for the source and for nodes outside the tree. */
    public int feed(int node) {
        return node < feed.length ? feed[node] : NO_LINK;
    }

    /** The tree's links that leave a node. */
    public int[] linksOutOf(int node) {
        return Arrays.stream(problem.network.outLinks(node))
                .filter(link -> feed(problem.network.to(link)) == link)
                .toArray();
    }

    public boolean reaches(int node) {
        return node == problem.source || feed(node) != NO_LINK;
    }

    /** The delay from the source along the tree; infinite for a node outside it. */
    public double delayMs(int node) {
        if (!reaches(node)) {
            return Double.POSITIVE_INFINITY;
        }
        double delayMs = 0;
        for (int at = node; at != problem.source; at = problem.network.from(feed[at])) {
            delayMs += problem.delaysMs[feed[at]];
        }
        return delayMs;
    }

    /** The longest delay to a receiver that the tree reaches. */
    public double maxDelayMs() {
        return Arrays.stream(problem.receivers)
                .filter(this::reaches)
                .mapToDouble(this::delayMs)
                .max()
                .orElse(0);
    }

    /** The same links, under the costs and delays of another problem with the same source. */
    MulticastTree pricedBy(TreeProblem other) {
        return new MulticastTree(other, feed);
    }

    /** How much later than the delay bound the receivers are reached, summed over them. */
    double latenessMs() {
        return Arrays.stream(late())
                .mapToDouble(node -> delayMs(node) - problem.delayBoundMs)
                .sum();
    }

    /** Whether both trees start at one node and feed their common nodes alike, so that they differ by whole branches. */
    boolean agreesWith(MulticastTree other) {
        return problem.source == other.problem.source
                && Arrays.stream(other.links()).allMatch(link -> {
                    int own = feed(other.problem.network.to(link));
                    return own == link || own == NO_LINK;
                });
    }

    /** The receivers that no working path leads to. */
    public int[] unreachable() {
        return Arrays.stream(problem.receivers).filter(node -> !reaches(node)).toArray();
    }

    /** The receivers that the tree reaches, but later than the delay bound. */
    public int[] late() {
        return Arrays.stream(problem.receivers)
                .filter(node -> reaches(node) && DelayBound.exceeds(delayMs(node), problem.delayBoundMs))
                .toArray();
    }
}
