package org.pathwise.cli.bench;

import static org.pathwise.cli.bench.Figure.atMost;
import static org.pathwise.cli.bench.Figure.context;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pathwise.cli.results.GroupResult;

/** Measures the shipped multicast scenarios on the grid. */
record MulticastCase(Bench bench, long seed) {
    List<Figure> measure() throws IOException {
        GroupResult steady = lastMode(Setup.of("multicast-grid", "multicast-grid"));
        GroupResult cut = lastMode(Setup.of("multicast-cut", "multicast-cut"));
        List<Figure> figures = new ArrayList<>(List.of(
                atMost("packets missed", (double) steady.expected() - steady.delivered(), 0),
                atMost("duplicates and strays", (double) steady.duplicates() + steady.strays(), 0),
                atMost("longest join (ms)", steady.longestJoinMs(), 200),
                atMost("gap after a cut (ms)", cut.longestGapMs(), 500)));
        figures.addAll(congested("full bridge", Setup.of("multicast-bridge", "multicast-congestion")));
        figures.addAll(congested(
                "uniform 0.7",
                Setup.of("multicast-uniform", "multicast-congestion", "--demands", "uniform", "--load", "0.7")));
        return figures;
    }

    private List<Figure> congested(String name, Setup setup) throws IOException {
        GroupResult baseline = run(setup, 0);
        GroupResult ours = lastMode(setup);
        return List.of(
                context(name + ": shortest-path tree's loss (%)", 100 * baseline.lossRatio()),
                atMost(name + ": loss over the shortest-path tree's", ours.lossRatio() / baseline.lossRatio(), 0.5),
                context(name + ": shortest-path tree's delay (ms)", baseline.meanDelayMs()),
                context(name + ": delay (ms)", ours.meanDelayMs()),
                atMost(name + ": duplicates and strays", (double) ours.duplicates() + ours.strays(), 0));
    }

    /** Each of the scenarios lists its baseline first, and {@code aco-nn} last. */
    private GroupResult lastMode(Setup setup) throws IOException {
        return run(setup, setup.experiment().modes().size() - 1);
    }

    private GroupResult run(Setup setup, int mode) throws IOException {
        return bench.run(setup, setup.experiment().modes().get(mode), seed)
                .run()
                .groups()
                .get(0);
    }
}
