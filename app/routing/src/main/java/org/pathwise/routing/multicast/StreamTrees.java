package org.pathwise.routing.multicast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.pathwise.routing.loop.LinkCostModel;

/** One stream's tree over time, and the former ones that are still draining. */
final class StreamTrees {
    /** How long a former tree stays: longer than a packet waits in a row of full queues. */
    static final double DRAIN_SECONDS = 5;

    private static final double REVIEW_SECONDS = 0.25;

    /** After a move, the measurements need this long to show its effect. */
    private static final double SETTLE_SECONDS = 1;

    /** With local search, further iterations seldom help, and the next review searches again. */
    private static final int ITERATIONS = 2;

    /** Savings below both of these are within the error of the measurements. */
    private static final double LEAST_SAVING_MS = 1;

    private static final double LEAST_SAVING_SHARE = 0.02;

    private final SplittableRandom random;
    private final LongSupplier labels;
    private final Map<LabelledTree, Double> drainingUntilSeconds = new LinkedHashMap<>();
    private QueueMemory memory = new QueueMemory();
    private Audience audience;
    private TreeMode mode;
    private LabelledTree current;
    private double reviewSeconds;

    StreamTrees(Audience audience, Conditions now, SplittableRandom random, LongSupplier labels) {
        this.audience = audience;
        this.random = random;
        this.labels = labels;
        mode = TreeMode.of(now.settings);
        current = new LabelledTree(labels.getAsLong(), afresh(now));
        reviewSeconds = now.nowSeconds + REVIEW_SECONDS;
    }

    /** The present tree, and then those that are draining. */
    List<LabelledTree> trees(double nowSeconds) {
        drainingUntilSeconds.values().removeIf(untilSeconds -> untilSeconds <= nowSeconds);
        List<LabelledTree> trees = new ArrayList<>(List.of(current));
        trees.addAll(drainingUntilSeconds.keySet());
        return trees;
    }

    /** When the next {@link #review} is due. */
    double reviewSeconds() {
        return reviewSeconds;
    }

    /** Makes the changes that cannot wait, without a search where there is a tree to mend. Returns whether links changed. */
    boolean follow(Audience next, boolean topologyChanged, Conditions now) {
        TreeMode nextMode = TreeMode.of(now.settings);
        if (!topologyChanged && nextMode == mode && next.equals(audience)) {
            return false;
        }
        boolean mendable = nextMode == mode && mode != TreeMode.SHORTEST_PATH && next.source == audience.source;
        if (next.receivers.length == 0) {
            memory = new QueueMemory();
        }
        audience = next;
        mode = nextMode;
        MulticastTree before = current.tree();
        adopt(mendable ? Grafting.adapt(before, measured(now)) : afresh(now), now);
        return !Arrays.equals(before.links(), current.tree().links());
    }

    /** Prices the tree anew, and moves to a better one if the ants find one. */
    void review(Conditions now) {
        reviewSeconds = now.nowSeconds + REVIEW_SECONDS;
        TreeProblem measured = measured(now);
        MulticastTree present = current.tree().pricedBy(measured);
        adopt(present, now);
        if (mode == TreeMode.SHORTEST_PATH || present.links().length == 0) {
            return;
        }
        MulticastTree rival = search(
                problem(
                        now,
                        memory.addedTo(now.costsMs, present, now.nowSeconds),
                        memory.addedTo(now.delaysMs, present, now.nowSeconds)),
                now);
        if (beats(rival, present, now)) {
            for (int link : present.links()) {
                if (rival.feed(now.snapshot.network().to(link)) != link) {
                    memory.charge(link, now.costsMs[link] - fixedCostMs(link, now), now.nowSeconds);
                }
            }
            adopt(rival.pricedBy(measured), now);
            reviewSeconds = now.nowSeconds + SETTLE_SECONDS;
        }
    }

    private static boolean beats(MulticastTree rival, MulticastTree present, Conditions now) {
        double threshold = now.settings.get(TreeMode.THRESHOLD);
        double latenessMs = present.latenessMs();
        if (rival.latenessMs() > 0) {
            return latenessMs - rival.latenessMs() >= Math.max(LEAST_SAVING_MS, threshold * latenessMs);
        }
        // Queues come and go, so it takes more to leave them than to take a tree that is shorter in any case.
        double savingMs = present.cost() - rival.cost();
        double lastingSavingMs = Math.min(savingMs, fixedCostMs(present, now) - fixedCostMs(rival, now));
        return latenessMs > 0
                || savingMs >= Math.max(LEAST_SAVING_MS, threshold * present.cost())
                || lastingSavingMs >= Math.max(LEAST_SAVING_MS, LEAST_SAVING_SHARE * present.cost());
    }

    private void adopt(MulticastTree tree, Conditions now) {
        boolean sameLabel = tree.agreesWith(current.tree());
        if (!sameLabel) {
            drainingUntilSeconds.put(current, now.nowSeconds + DRAIN_SECONDS);
        }
        current = new LabelledTree(sameLabel ? current.label() : labels.getAsLong(), tree);
    }

    /** The baseline counts hops, as ONOS's {@code mfwd} does. */
    private MulticastTree afresh(Conditions now) {
        return mode == TreeMode.SHORTEST_PATH
                ? new ShortestPathTree(measured(now), now.snapshot.hopCosts()).best()
                : search(measured(now), now);
    }

    private MulticastTree search(TreeProblem problem, Conditions now) {
        TreeSearch search = mode.search(problem, now.settings, random);
        for (int i = 0; i < ITERATIONS && !search.finished(); i++) {
            search.iterate();
        }
        return search.best();
    }

    private TreeProblem measured(Conditions now) {
        return problem(now, now.costsMs, now.delaysMs);
    }

    private TreeProblem problem(Conditions now, double[] costsMs, double[] delaysMs) {
        return new TreeProblem(
                now.snapshot.network(), costsMs, delaysMs, audience.source, audience.receivers, audience.delayBoundMs);
    }

    private static double fixedCostMs(MulticastTree tree, Conditions now) {
        return Arrays.stream(tree.links())
                .mapToDouble(link -> fixedCostMs(link, now))
                .sum();
    }

    private static double fixedCostMs(int link, Conditions now) {
        return LinkCostModel.fixedCostMs(now.snapshot.link(link), now.settings);
    }
}
