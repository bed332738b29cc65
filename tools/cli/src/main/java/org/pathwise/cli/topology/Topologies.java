package org.pathwise.cli.topology;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.pathwise.cli.input.Shipped;
import org.pathwise.cli.input.Sndlib;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.input.Xml;
import org.pathwise.cli.input.Yaml;

/** Finds a network by its name, its generator or its file, whatever the file's format. */
public final class Topologies {
    public static final String DEFAULT = "grid6x6";

    private static final int MAX_BASES = 8;

    private static final Pattern NETWORK_FILE_OR_GENERATOR =
            Pattern.compile("(?i).*\\.(graphml|gml|xml|stp|net|graph|csv|tsv|edges)|[a-z-]+:\\d.*");

    private Topologies() {}

    /** Whether a name shows, unread, that it stands for a network or a table. */
    public static boolean isSurelyNetwork(Value name) {
        return NETWORK_FILE_OR_GENERATOR.matcher(name.text()).matches()
                || (Shipped.TOPOLOGIES.names().contains(name.text()) && !Files.isRegularFile(name.path(Path.of(""))));
    }

    /** Loads what a user named on the command line. */
    public static Topology load(String nameOrFile) {
        return load(Tree.scalar(Value.ofOption("topology", nameOrFile)), Path.of(""));
    }

    /** Loads a scenario's network: a name, a file relative to {@code folder}, or a map in our own format. */
    public static Topology load(Tree description, Path folder) {
        return draft(description, folder, 0).build();
    }

    public static Topology read(TextFile file) {
        return draft(file, 0).build();
    }

    static TopologyDraft draft(Tree description, Path folder, int depth) {
        if (depth > MAX_BASES) {
            throw description.error("more than " + MAX_BASES + " networks build on each other; is one its own base?");
        }
        if (description.kind() == Tree.Kind.MAP) {
            return OwnFormat.read(description, new TopologyDraft("network", description.location()), folder, depth);
        }
        Value name = description.value();
        return Shipped.TOPOLOGIES
                .find(name, folder)
                .map(file -> draft(file, depth))
                .or(() -> Generators.generate(name))
                .orElseThrow(() ->
                        name.error("is not a file, a shipped network (" + String.join(", ", Shipped.TOPOLOGIES.names())
                                + ") or a generator (" + Generators.EXAMPLES + ")"));
    }

    private static TopologyDraft draft(TextFile file, int depth) {
        return switch (file.extension()) {
            case "yaml", "yml", "json" -> OwnFormat.read(Yaml.read(file), TopologyDraft.of(file), file.folder(), depth);
            case "graphml", "xml" -> fromXml(file);
            case "gml" -> GraphFormats.fromGml(file);
            case "stp" -> StpFormat.draft(file);
            case "net" -> LineFormats.fromBoyan(file);
            case "graph" -> LineFormats.fromRepetita(file);
            case "csv", "tsv", "txt", "edges", "edgelist", "sndlib" ->
                Sndlib.isNative(file)
                        ? SndlibFormat.read(file, Sndlib.fromNative(file))
                        : LineFormats.fromEdgeList(file);
            default ->
                throw file.error(
                        "the name of a network's file ends in .yaml, .json, .graphml, .gml, .net, .graph, .xml, .txt, .csv or .stp");
        };
    }

    private static TopologyDraft fromXml(TextFile file) {
        Tree root = Xml.read(file);
        return switch (root.key().toLowerCase(Locale.ROOT)) {
            case "graphml" -> GraphFormats.fromGraphml(file, root);
            case "network" -> SndlibFormat.read(file, Sndlib.fromXml(root));
            default -> throw root.error("expected <graphml>, or SNDlib's <network>, but found <" + root.key() + ">");
        };
    }
}
