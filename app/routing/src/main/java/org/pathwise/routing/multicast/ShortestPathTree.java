package org.pathwise.routing.multicast;

import org.pathwise.routing.network.ShortestPaths;

/** The baseline: the union of the cheapest paths from the source to each receiver. It does not heed a delay bound. */
final class ShortestPathTree implements TreeSearch {
    private final MulticastTree tree;

    /** The paths are the lightest by {@code weights}, which need not be the problem's costs. */
    ShortestPathTree(TreeProblem problem, double[] weights) {
        ShortestPaths paths = problem.pathsFromSource(weights);
        Draft draft = new Draft(problem, problem.receivers);
        for (int receiver : problem.receivers) {
            for (int at = receiver; paths.reaches(at) && !draft.isFed(at); at = draft.parent(at)) {
                draft.attach(paths.nextLink(at));
            }
        }
        tree = draft.toTree();
    }

    @Override
    public MulticastTree best() {
        return tree;
    }

    @Override
    public void iterate() {}

    @Override
    public boolean finished() {
        return true;
    }
}
