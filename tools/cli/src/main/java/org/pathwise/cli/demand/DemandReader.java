package org.pathwise.cli.demand;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.Recipe;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.topology.Names;
import org.pathwise.cli.topology.Topology;

/** Reads who sends what to whom on one network: patterns, flows, files of every format, and sequences of them. */
public final class DemandReader {
    public static final String DEFAULT = "uniform";
    public static final int MAX_DEMANDS = 4_000_000;

    static final int MAX_CONNECTIONS = 1000;

    private final Topology topology;
    private final Names names;
    private final int[] components;
    private final int packetBits;
    private final Set<String> assumptions = new LinkedHashSet<>();
    private long demandCount;

    /** {@code packetBits} turns a rate in packets per second into one in bits. */
    public DemandReader(Topology topology, int packetBits) {
        this.topology = topology;
        this.packetBits = packetBits;
        names = new Names(topology);
        components = topology.components();
    }

    /** What was assumed or left out in all that has been read. */
    public List<String> assumptions() {
        return List.copyOf(assumptions);
    }

    /**
     * Reads a pattern, a file or folder relative to {@code folder}, a list of flows, or a sequence.
     *
     * @param durationSeconds what a sequence without times of its own is spread over
     */
    public DemandSeries read(Tree description, Path folder, double durationSeconds) {
        if (description.kind() == Tree.Kind.MAP
                && description.findAny("from", "to").isEmpty()) {
            description.allow("sequence", "every");
            List<Tree> items = description.require("sequence").items().stream()
                    .flatMap(item -> filesIn(item, folder).stream())
                    .toList();
            Optional<Double> every = description.find("every").map(value -> Units.seconds(value, "s"));
            return sequence(description, items, every.orElse(durationSeconds / items.size()), folder);
        }
        List<Tree> items = filesIn(description, folder);
        return items.size() == 1
                ? single(items.get(0), folder)
                : sequence(description, items, durationSeconds / items.size(), folder);
    }

    /** A folder stands for its files, in the order of their names; anything else stands for itself. */
    private static List<Tree> filesIn(Tree item, Path folder) {
        if (item.kind() != Tree.Kind.SCALAR
                || pattern(item.value()).isPresent()
                || !Files.isDirectory(item.value().path(folder))) {
            return List.of(item);
        }
        try (Stream<Path> paths = Files.list(item.value().path(folder))) {
            List<Tree> files = paths.filter(path -> Files.isRegularFile(path)
                            && !path.getFileName().toString().startsWith("."))
                    .map(path -> Path.of(item.value().text())
                            .resolve(path.getFileName())
                            .toString())
                    .sorted(Comparator.comparing(DemandReader::withNumbersPadded))
                    .map(name -> Tree.scalar(item.key(), name, item.location()))
                    .toList();
            if (files.isEmpty()) {
                throw item.value().error("is a folder without files");
            }
            return files;
        } catch (IOException e) {
            throw item.value().error("is a folder that cannot be read");
        }
    }

    /** So that hour2 comes before hour10. */
    private static String withNumbersPadded(String name) {
        return Pattern.compile("\\d+")
                .matcher(name)
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }

    private DemandSeries sequence(Tree description, List<Tree> items, double everySeconds, Path folder) {
        if (items.isEmpty()) {
            throw description.error("the sequence is empty");
        }
        List<DemandSeries.Step> steps = new ArrayList<>();
        Set<Boolean> ownRates = new HashSet<>();
        for (int i = 0; i < items.size(); i++) {
            Tree item = items.get(i);
            boolean timed =
                    item.kind() == Tree.Kind.MAP && item.findAny("from", "to").isEmpty();
            double start = timed ? Units.seconds(item.allow("at", "demands").get("at"), "s") : i * everySeconds;
            if (!steps.isEmpty() && start <= steps.get(steps.size() - 1).startSeconds()) {
                throw item.error(
                        "this starts at " + Units.formatSeconds(start) + ", which is not after the demands before it");
            }
            DemandSeries series = single(timed ? item.require("demands") : item, folder);
            series.steps()
                    .forEach(step -> steps.add(new DemandSeries.Step(start + step.startSeconds(), step.demands())));
            if (series.steps().stream().anyMatch(step -> !step.demands().flows().isEmpty())) {
                ownRates.add(series.hasOwnRates());
            }
        }
        if (ownRates.size() > 1) {
            throw description.error(
                    "a sequence cannot mix patterns, which have no rates of their own, with files or flows");
        }
        return new DemandSeries("a sequence of " + steps.size(), steps, !ownRates.contains(false));
    }

    private static Optional<Recipe> pattern(Value value) {
        return Recipe.parse(
                value, Patterns.NAMES, value.text().toLowerCase(Locale.ROOT).startsWith("hotspot") ? "at" : "seed");
    }

    private DemandSeries single(Tree description, Path folder) {
        if (description.kind() != Tree.Kind.SCALAR) {
            List<Demand> flows = description.items().stream().map(this::flow).toList();
            return DemandSeries.constant("flows", matrix(flows, description.location()), true);
        }
        Value value = description.value();
        Optional<Recipe> pattern = pattern(value);
        if (pattern.isPresent()) {
            List<Demand> flows = new Patterns(topology).make(pattern.get()).flows();
            if (!flows.isEmpty() && topology.componentCount() > 1) {
                assumptions.add(
                        "The network has " + topology.componentCount() + " parts; hosts send only within their own.");
            }
            return DemandSeries.constant(value.text(), matrix(flows, value.location()), flows.isEmpty());
        }
        if (!Files.exists(value.path(folder))) {
            throw value.error("is neither a file nor a pattern (" + String.join(", ", Patterns.NAMES) + ")");
        }
        TextFile file = TextFile.read(value.path(folder)).withAnyNumberOfValues();
        List<DemandSeries.Step> steps = new DemandFormats(
                        file, names, topology.hosts().size(), packetBits, assumptions)
                .read().entrySet().stream()
                        .map(step -> new DemandSeries.Step(step.getKey(), matrix(step.getValue(), file.at(0))))
                        .toList();
        if (steps.stream().allMatch(step -> step.demands().flows().isEmpty())) {
            throw file.error("no demand here is above 0 and between two hosts that can reach each other");
        }
        return new DemandSeries(file.stem(), steps, true);
    }

    private Demand flow(Tree map) {
        map.allow("from", "to", "rate", "tcp");
        int connections =
                map.find("tcp").map(count -> count.integer(1, MAX_CONNECTIONS)).orElse(0);
        Optional<Value> rate = connections > 0 ? map.find("rate") : Optional.of(map.get("rate"));
        Demand demand = new Demand(
                names.host(map.get("from")),
                names.host(map.get("to")),
                rate.map(value -> Units.trafficRate(value, "", packetBits)).orElse(0.0),
                connections);
        if (demand.source() == demand.destination()) {
            throw map.error("a flow needs two different hosts");
        }
        if (!isConnected(demand)) {
            throw map.error("no path leads from '" + map.get("from").text() + "' to '"
                    + map.get("to").text() + "'");
        }
        return demand;
    }

    private boolean isConnected(Demand demand) {
        return components[topology.nodeOf(demand.source())] == components[topology.nodeOf(demand.destination())];
    }

    private Demands matrix(List<Demand> flows, Location source) {
        demandCount += flows.size();
        if (demandCount > MAX_DEMANDS) {
            throw source.error("more than the limit of " + MAX_DEMANDS + " demands");
        }
        List<Demand> kept = new ArrayList<>(flows.size());
        for (Demand flow : flows) {
            if (flow.bitsPerSecond() == 0 && !flow.isTcp()) {
                continue;
            }
            if (flow.source() == flow.destination()) {
                assumptions.add("Demands from a host to itself are left out.");
            } else if (!isConnected(flow)) {
                assumptions.add("Demands between parts that no link joins are left out.");
            } else {
                kept.add(flow);
            }
        }
        return new Demands(kept);
    }
}
