package org.pathwise.routing.multicast;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;

/** The ways to find a multicast tree. */
public enum TreeMode {
    SHORTEST_PATH("shortest-path"),
    ACO("aco"),
    ACO_NN("aco-nn");

    private static final String AUTO = "auto";

    public static final Parameter<String> CHOICE = Parameter.choice(
            "treeMode",
            AUTO,
            Stream.concat(Stream.of(AUTO), Arrays.stream(values()).map(TreeMode::toString))
                    .collect(Collectors.toList()),
            "The algorithm that builds multicast trees; auto takes the mode's own, and aco-nn if it has none");
    public static final Parameter<Integer> ANTS =
            Parameter.integer("treeAnts", 8, 1, 1000, "How many ants build a multicast tree in each iteration");
    public static final Parameter<Boolean> LOCAL_SEARCH =
            Parameter.flag("treeLocalSearch", true, "Whether local search improves each ant's multicast tree");

    public static final Parameter<Double> THRESHOLD = Parameter.number(
            "treeThreshold",
            0.1,
            0,
            1,
            "The share of its cost that a multicast tree must save to move away from queues");

    public static final List<Parameter<?>> PARAMETERS = List.of(CHOICE, ANTS, LOCAL_SEARCH, THRESHOLD);

    private final String label;

    TreeMode(String label) {
        this.label = label;
    }

    public static TreeMode of(Settings settings) {
        String name = settings.get(CHOICE).equals(AUTO) ? settings.mode().name() : settings.get(CHOICE);
        return Arrays.stream(values())
                .filter(mode -> mode.label.equals(name))
                .findFirst()
                .orElse(ACO_NN);
    }

    /** Begins a search. All its randomness comes from {@code random}. */
    public TreeSearch search(TreeProblem problem, Settings settings, SplittableRandom random) {
        return this == SHORTEST_PATH
                ? new ShortestPathTree(problem, problem.costs)
                : new AntSearch(problem, settings, this == ACO_NN, random);
    }

    /** The name that users know. */
    @Override
    public String toString() {
        return label;
    }
}
