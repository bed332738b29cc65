package org.pathwise.routing.multicast;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pathwise.routing.ants.AntRules;
import org.pathwise.routing.ants.Colony;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;

/**
 * The ant colony system for trees. In an iteration each ant builds a tree, which local search may improve, and then the
 * best tree gets the global update.
 */
final class AntSearch implements TreeSearch {
    /** How many iterations a colony may go without finding a cheaper tree. */
    private static final int PATIENCE = 15;

    private final TreeProblem problem;
    private final Network network;
    private final AntRules rules;
    private final int ants;
    private final boolean neural;
    private final SplittableRandom random;
    private final Draft draft;
    private final TreeAnt ant;
    private final @Nullable LocalSearch localSearch;

    private Colony colony;
    private @Nullable NeuralGuide guide;
    private @Nullable MulticastTree colonyBest;
    private MulticastTree best;
    private int fruitlessIterations;

    AntSearch(TreeProblem problem, Settings settings, boolean neural, SplittableRandom random) {
        this.problem = problem;
        this.neural = neural;
        this.random = random;
        network = problem.network;
        rules = new AntRules(settings::get);
        ants = settings.get(TreeMode.ANTS);
        DelayBound bound = new DelayBound(problem);
        draft = new Draft(problem, bound.receivers());
        ant = new TreeAnt(problem, bound, rules, random);
        localSearch = settings.get(TreeMode.LOCAL_SEARCH) ? new LocalSearch(problem, draft, bound, random) : null;
        colony = freshColony();
        best = nextTree();
    }

    @Override
    public MulticastTree best() {
        return best;
    }

    @Override
    public boolean finished() {
        return best.cost() == 0;
    }

    @Override
    public void iterate() {
        if (++fruitlessIterations > PATIENCE) {
            colony = freshColony();
        }
        MulticastTree leader = colonyBest == null ? nextTree() : colonyBest;
        for (int i = colonyBest == null ? 1 : 0; i < ants; i++) {
            MulticastTree tree = nextTree();
            if (tree.cost() < leader.cost()) {
                fruitlessIterations = 0;
            }
            // A tie takes over too, so that the trail drifts across plateaus.
            leader = tree.cost() <= leader.cost() ? tree : leader;
        }
        colonyBest = leader;
        best = leader.cost() < best.cost() ? leader : best;
        for (int node = 0; node < network.nodeCount(); node++) {
            colony.reward(network.inLinks(node), leader.feed(node), rules);
        }
        if (guide != null) {
            guide.reward(leader, rules);
        }
    }

    private MulticastTree nextTree() {
        ant.build(draft, colony, guide);
        if (localSearch != null) {
            localSearch.improve();
        }
        return draft.toTree();
    }

    /** A colony that has stagnated is replaced by one that knows nothing of its tree. */
    private Colony freshColony() {
        colonyBest = null;
        fruitlessIterations = 0;
        guide = neural ? new NeuralGuide(problem) : null;
        return new Colony(network.linkCount(), random);
    }
}
