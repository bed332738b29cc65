package org.pathwise.routing.multicast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Snapshot;

/**
 * Keeps a tree for each multicast stream: it follows joins and leaves, heals, and moves away from queues. ONOS and the
 * simulator are its two callers. One thread makes all calls.
 *
 * <p>The caller installs every tree that a step returns, and only then lets each source write its first tree's label.
 * The other trees are former ones, which carry the packets that were on their way.
 *
 * @param <K> names a stream
 */
public final class TreeControl<K> {
    /** Bounds the work of a step. Many streams, or a large network, take turns over several steps. */
    private static final int REVIEWED_LINKS_PER_STEP = 1000;

    private final SplittableRandom random;
    private final LinkCostModel costs = new LinkCostModel();
    private final LinkCostModel delays = new LinkCostModel();
    private final Map<K, StreamTrees> streams = new LinkedHashMap<>();
    private double[] hopCosts = new double[0];
    private double lastStepSeconds = Double.NaN;
    private long labels;
    private boolean movesAllowed = true;

    public TreeControl(long seed) {
        random = new SplittableRandom(seed);
    }

    /** While moves are not allowed, trees still follow members and failures, but not costs. */
    public void allowMoves(boolean allowed) {
        movesAllowed = allowed;
    }

    /** The snapshot's network is the previous step's, or one grown from it. A stream that is left out is forgotten. */
    public Map<K, List<LabelledTree>> step(
            Snapshot snapshot, Settings settings, Map<K, Audience> audiences, double nowSeconds) {
        double elapsedSeconds = Double.isNaN(lastStepSeconds) ? 0 : nowSeconds - lastStepSeconds;
        lastStepSeconds = nowSeconds;
        Conditions now = new Conditions(
                snapshot,
                settings,
                nowSeconds,
                costs.update(snapshot, settings, elapsedSeconds),
                delays.update(snapshot, unweighted(settings), elapsedSeconds));
        double[] hopCostsBefore = hopCosts;
        hopCosts = snapshot.hopCosts();
        boolean topologyChanged = !Arrays.equals(hopCostsBefore, hopCosts);

        streams.keySet().retainAll(audiences.keySet());
        boolean urgent = false;
        for (Map.Entry<K, Audience> entry : audiences.entrySet()) {
            StreamTrees stream = streams.get(entry.getKey());
            if (stream == null) {
                streams.put(entry.getKey(), new StreamTrees(entry.getValue(), now, random.split(), () -> labels++));
                urgent = true;
            } else {
                urgent |= stream.follow(entry.getValue(), topologyChanged, now);
            }
        }
        // A receiver is waiting for this step's changes, so improvements are left to the next.
        if (movesAllowed && !urgent) {
            review(now);
        }
        Map<K, List<LabelledTree>> trees = new LinkedHashMap<>();
        streams.forEach((key, stream) -> trees.put(key, stream.trees(nowSeconds)));
        return trees;
    }

    private void review(Conditions now) {
        List<StreamTrees> due = new ArrayList<>(streams.values());
        due.removeIf(stream -> stream.reviewSeconds() > now.nowSeconds);
        due.stream()
                .sorted(Comparator.comparingDouble(StreamTrees::reviewSeconds))
                .limit(1 + REVIEWED_LINKS_PER_STEP / (1 + hopCosts.length))
                .forEachOrdered(stream -> stream.review(now));
    }

    /** With its default weights, a link's cost is its delay. */
    private static Settings unweighted(Settings settings) {
        Settings plain = Settings.defaults(settings.modes());
        for (Parameter<?> kept : List.of(LinkCostModel.SMOOTHING_SECONDS, LinkCostModel.PACKET_BYTES)) {
            plain = plain.with(kept.name(), Parameter.format(settings.get(kept)));
        }
        return plain;
    }
}
