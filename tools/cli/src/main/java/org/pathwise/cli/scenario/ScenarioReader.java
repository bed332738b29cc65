package org.pathwise.cli.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.pathwise.cli.demand.DemandReader;
import org.pathwise.cli.demand.DemandSeries;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.Shipped;
import org.pathwise.cli.input.Spelling;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.input.Yaml;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;

/** Reads a scenario file, with the command line's options laid over it. */
public final class ScenarioReader {
    private static final int FORMAT = 1;
    private static final List<String> KEYS = List.of(
            "format",
            "name",
            "topology",
            "demands",
            "load",
            "scale",
            "payload",
            "duration",
            "warmup",
            "interval",
            "events",
            "groups",
            "modes",
            "parameters",
            "sweep",
            "seeds",
            "capacities",
            "simulator");
    private static final double DEFAULT_DURATION_SECONDS = 20;
    private static final int DEFAULT_PAYLOAD_BYTES = 1200;
    private static final int MAX_INTERVALS = 100_000;
    private static final int MAX_SEEDS = 1000;

    private final Optional<TextFile> file;
    private final Tree document;
    private final Tree options;

    private ScenarioReader(Optional<TextFile> file, Tree options) {
        this.file = file;
        this.options = options;
        document = file.map(Yaml::read).orElseGet(() -> Tree.emptyMap("", options.location()));
    }

    /** Reads a shipped scenario or a file, as it stands. */
    public static Scenario load(String nameOrFile) {
        return new ExperimentOptions().scenario(nameOrFile, List.of("shortest-path"));
    }

    static TextFile find(String nameOrFile) {
        Value name = Value.ofOption("scenario", nameOrFile);
        if (Topologies.isSurelyNetwork(name)
                && !Shipped.SCENARIOS.names().contains(nameOrFile.toLowerCase(Locale.ROOT))) {
            throw name.error("is not a scenario; give a network as --topology, and traffic as --demands");
        }
        return Shipped.SCENARIOS
                .find(name, Path.of(""))
                .orElseThrow(() -> name.error("is neither a file nor a shipped scenario"
                        + Spelling.hint(nameOrFile, Shipped.SCENARIOS.names())));
    }

    /** {@code options} has the same keys as a file. */
    static Scenario read(Optional<TextFile> file, Tree options, List<String> defaultModes) {
        return new ScenarioReader(file, options).read(defaultModes);
    }

    private Scenario read(List<String> defaultModes) {
        document.checkFormat(FORMAT);
        if (document.child("links").isPresent() && document.child("topology").isEmpty()) {
            throw document.require("links").error("this is a network, not a scenario; give it as --topology");
        }
        document.allow(KEYS);
        List<ModeChoice> modes = new ModeReader().read(document, options, defaultModes);
        Timing timing = timing();
        int payloadBytes = value("payload").map(ScenarioReader::payload).orElse(DEFAULT_PAYLOAD_BYTES);
        int packetBits = Experiment.packetBits(payloadBytes);

        Topology topology = Topologies.load(setting("topology", Topologies.DEFAULT), folderOf("topology"));
        DemandReader demandReader = new DemandReader(topology, packetBits);
        DemandSeries demands = demandReader.read(
                setting("demands", DemandReader.DEFAULT), folderOf("demands"), timing.durationSeconds());
        EventReader eventReader = new EventReader(topology, packetBits);
        List<Event> listed = eventReader.events(document.list("events"));
        List<Event> events = listed.stream()
                .filter(event -> event.atSeconds() < timing.durationSeconds())
                .toList();
        List<MulticastGroup> groups = eventReader.groups(document.list("groups"));
        List<LoadPoint> load = setting("load")
                .map(given -> LoadReader.read(given, packetBits))
                .orElseGet(() -> LoadReader.unstated(demands.hasOwnRates()));

        List<String> assumptions = new ArrayList<>(demandReader.assumptions());
        double lastChange = Math.max(
                load.get(load.size() - 1).ramp() ? 0 : load.get(load.size() - 1).atSeconds(),
                demands.steps().get(demands.steps().size() - 1).startSeconds());
        if (events.size() < listed.size() || lastChange >= timing.durationSeconds()) {
            assumptions.add("The run ends at " + Units.formatSeconds(timing.durationSeconds())
                    + ", before some of the scenario's changes.");
        }
        return new Scenario(
                value("name")
                        .map(Value::printable)
                        .or(() -> file.map(TextFile::stem))
                        .orElse(topology.name()),
                topology.assuming(assumptions),
                demands,
                load,
                value("scale")
                        .filter(scale -> !scale.text().equalsIgnoreCase("auto"))
                        .map(scale -> scale.number(1e-9, 1e9))
                        .orElseGet(() -> LabScale.automatic(topology, demands, load, groups)),
                payloadBytes,
                timing,
                events,
                groups,
                modes,
                seeds(),
                value("capacities")
                        .map(told -> told.oneOf(List.of("known", "unknown")).equals("known"))
                        .orElse(true),
                simulator(document.section("simulator")),
                file.map(TextFile::text).orElse(""));
    }

    private Optional<Tree> setting(String key) {
        return options.child(key).or(() -> document.child(key));
    }

    private Tree setting(String key, String fallback) {
        return setting(key).orElseGet(() -> Tree.scalar("", fallback, Location.of("--" + key)));
    }

    private Optional<Value> value(String key) {
        return setting(key).map(Tree::value);
    }

    /** An option's file is found from the working folder, and a scenario's from its own. */
    private Path folderOf(String key) {
        return file.filter(unused -> options.child(key).isEmpty())
                .map(TextFile::folder)
                .orElse(Path.of(""));
    }

    private static int payload(Value value) {
        return value.part(value.label(), value.text().replaceFirst("(B|(?i)bytes)$", ""))
                .integer(32, 65_507);
    }

    private Timing timing() {
        double duration = value("duration").map(ScenarioReader::positiveSeconds).orElse(DEFAULT_DURATION_SECONDS);
        double warmup = Math.min(5, duration / 4);
        Optional<Value> given = value("warmup");
        if (given.isPresent()) {
            // A scenario that an option cuts short keeps working.
            boolean cutShort = options.child("duration").isPresent()
                    && options.child("warmup").isEmpty();
            double seconds = Units.seconds(given.get(), "s");
            if (seconds < duration) {
                warmup = seconds;
            } else if (!cutShort) {
                throw given.get().error("must be shorter than the duration of " + Units.formatSeconds(duration));
            }
        }
        Optional<Value> interval = value("interval");
        double spacing = interval.map(ScenarioReader::positiveSeconds)
                .orElse(Math.max(Math.min(0.5, duration / 4), Math.floor(duration / 200)));
        if (duration / spacing > MAX_INTERVALS) {
            throw interval.orElseThrow()
                    .error("makes more than the limit of " + MAX_INTERVALS + " points in "
                            + Units.formatSeconds(duration));
        }
        return new Timing(duration, warmup, Math.min(spacing, duration));
    }

    private static double positiveSeconds(Value value) {
        double seconds = Units.seconds(value, "s");
        if (seconds < 1e-6) {
            throw value.error("must be at least 1 us");
        }
        return seconds;
    }

    private List<Long> seeds() {
        Set<Long> seeds = new LinkedHashSet<>();
        for (Tree item : setting("seeds", "1").items()) {
            Value value = item.value();
            for (String range : value.text().split(",", -1)) {
                String[] ends = range.split("(?<=\\d)\\h*(-|\\.\\.)", 2);
                long first = seed(value.part("seed", ends[0]));
                long last = seed(value.part("seed", ends[ends.length - 1]));
                if (last < first || last - first >= MAX_SEEDS - seeds.size()) {
                    throw value.error("must rise, and give at most " + MAX_SEEDS + " seeds");
                }
                LongStream.rangeClosed(first, last).forEach(seeds::add);
            }
        }
        if (seeds.isEmpty()) {
            throw document.require("seeds").error("'seeds' has no value");
        }
        return List.copyOf(seeds);
    }

    private static long seed(Value value) {
        if (!value.text().matches("\\d{1,18}")) {
            throw value.error("must be a whole number from 0, of at most 18 digits");
        }
        return Long.parseLong(value.text());
    }

    private static SimulatorOptions simulator(Tree map) {
        map.allow("learning", "queueing", "install-lag");
        SimulatorOptions usual = SimulatorOptions.DEFAULT;
        return new SimulatorOptions(
                map.find("learning")
                        .map(value -> value.oneOf(SimulatorOptions.Learning.class))
                        .orElse(usual.learning()),
                map.find("queueing")
                        .map(value -> value.oneOf(SimulatorOptions.Queueing.class))
                        .orElse(usual.queueing()),
                map.find("install-lag").stream().mapToDouble(Units::seconds).findFirst());
    }
}
