package org.pathwise.cli.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Value;
import picocli.CommandLine.Option;

/** The options that commands share, as a picocli mixin. Each overrides the scenario. */
public final class ExperimentOptions {
    @Option(
            names = "--topology",
            paramLabel = "NAME|FILE",
            description = "The network: a file, grid6x6 (the default), or a generator such as ring:8.")
    @Nullable
    String topology;

    @Option(
            names = "--demands",
            paramLabel = "NAME|FILE",
            description = "Who sends to whom: a file, uniform (the default), gravity, hotspot or permutation.")
    @Nullable
    String demands;

    @Option(
            names = "--load",
            paramLabel = "X",
            description =
                    "A share of the most that any routing could carry, or a total such as 5Mbit/s (default: a file's own rates, or 0.75).")
    @Nullable
    String load;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            description = "How long traffic flows, warm-up included (default: 20).")
    @Nullable
    String duration;

    @Option(
            names = "--warmup",
            paramLabel = "SECONDS",
            description = "The start that summaries leave out (default: a quarter, at most 5).")
    @Nullable
    String warmup;

    @Option(
            names = "--scale",
            paramLabel = "X",
            description = "A factor on every rate (default: auto, which slows backbones down to the lab's speed).")
    @Nullable
    String scale;

    @Option(names = "--mode", paramLabel = "A,B", description = "The routing modes to compare.")
    List<String> modes = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A parameter of the modes, such as lambda=0.5.")
    List<String> parameters = new ArrayList<>();

    @Option(names = "--sweep", paramLabel = "NAME=A,B", description = "A parameter's values, each run in turn.")
    List<String> sweeps = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1), or several: 1,2,3 or 1-10.")
    @Nullable
    String seeds;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    public Optional<Path> out() {
        return Optional.ofNullable(out);
    }

    public boolean json() {
        return json;
    }

    /**
     * Reads a scenario and applies these options to it.
     *
     * @param nameOrFile null where the options say it all
     * @param defaultModes for when neither names any
     */
    public Scenario scenario(@Nullable String nameOrFile, List<String> defaultModes) {
        List<Tree> entries = new ArrayList<>();
        add(entries, "topology", "--topology", topology);
        add(entries, "demands", "--demands", demands);
        add(entries, "load", "--load", load);
        add(entries, "duration", "--duration", duration);
        add(entries, "warmup", "--warmup", warmup);
        add(entries, "scale", "--scale", scale);
        add(entries, "seeds", "--seed", seeds);
        if (!modes.isEmpty()) {
            entries.add(list("modes", String.join(",", modes), Location.of("--mode")));
        }
        entries.add(assignments("parameters", "--set", parameters, false));
        entries.add(assignments("sweep", "--sweep", sweeps, true));
        Tree options = Tree.of(Tree.Kind.MAP, "", Location.of("the options"), entries);
        return ScenarioReader.read(Optional.ofNullable(nameOrFile).map(ScenarioReader::find), options, defaultModes);
    }

    private static void add(List<Tree> entries, String key, String option, @Nullable String text) {
        if (text != null) {
            Tree entry = Tree.scalar(key, text, Location.of(option));
            if (entry.isBlank()) {
                throw entry.error("the value is empty");
            }
            entries.add(entry);
        }
    }

    private static Tree list(String key, String text, Location option) {
        List<Tree> items = Arrays.stream(text.split(","))
                .filter(item -> !item.isBlank())
                .map(item -> Tree.scalar(key, item, option))
                .toList();
        if (items.isEmpty()) {
            throw option.error("the value is empty");
        }
        return Tree.of(Tree.Kind.LIST, key, option, items);
    }

    private static Tree assignments(String key, String option, List<String> texts, boolean several) {
        Location location = Location.of(option);
        List<Tree> entries = new ArrayList<>();
        for (String text : texts) {
            String[] pair = text.split("=", 2);
            if (pair.length < 2) {
                throw Value.ofOption(option, text).error("must be NAME=VALUE");
            }
            entries.add(several ? list(pair[0], pair[1], location) : Tree.scalar(pair[0], pair[1], location));
        }
        return Tree.of(Tree.Kind.MAP, key, location, entries);
    }
}
