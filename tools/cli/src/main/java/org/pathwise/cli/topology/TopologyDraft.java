package org.pathwise.cli.topology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.Location;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Value;

/** Collects what a reader finds, and makes a whole {@link Topology} of it. Every format shares its rules. */
public final class TopologyDraft {
    public static final int MAX_NODES = 10_000;
    public static final int MAX_CABLES = 100_000;
    public static final int MAX_HOSTS = 20_000;

    /** A cable; {@code backward} is null while only one direction of a directed graph's pair has been read. */
    record Cable(
            NodeDraft from,
            NodeDraft to,
            LinkProperties forward,
            @Nullable LinkProperties backward) {}

    private final Location source;
    private final List<NodeDraft> nodes = new ArrayList<>();
    private final NameIndex ids = new NameIndex("node");
    private final List<Cable> cables = new ArrayList<>();
    private final Map<List<NodeDraft>, Deque<Integer>> unpaired = new HashMap<>();
    private final Set<String> assumptions = new LinkedHashSet<>();
    private String name;
    private boolean geographic;
    private int selfLoops;
    private LinkProperties defaults = LinkProperties.UNKNOWN;
    private LinkProperties overrides = LinkProperties.UNKNOWN;

    public TopologyDraft(String name, Location source) {
        this.name = name;
        this.source = source;
    }

    /** An empty draft named after its file. */
    public static TopologyDraft of(TextFile file) {
        return new TopologyDraft(file.stem(), file.at(0));
    }

    public NodeDraft addNode(Value id) {
        NodeDraft node = new NodeDraft(nodes.size(), id);
        if (node.id.isEmpty()) {
            throw id.error("is blank");
        }
        if (ids.hasExactly(node.id)) {
            throw id.error("is given to two nodes");
        }
        if (nodes.size() == MAX_NODES) {
            throw id.location().error("more than the limit of " + MAX_NODES + " nodes");
        }
        ids.add(node.id, node.number);
        nodes.add(node);
        return node;
    }

    /** A node that must have been added. */
    public NodeDraft node(Value id) {
        return nodes.get(ids.get(id));
    }

    /** For formats in which naming a node makes it. */
    NodeDraft nodeOrNew(Value id) {
        return ids.find(id).map(nodes::get).orElseGet(() -> addNode(id));
    }

    List<NodeDraft> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    /** Adds a cable that is the same in both directions. */
    public void addCable(NodeDraft a, NodeDraft b, LinkProperties properties) {
        add(new Cable(a, b, properties, properties));
    }

    /** Adds one direction. It forms a cable with the first opposite direction that has no partner. */
    void addArc(NodeDraft from, NodeDraft to, LinkProperties properties) {
        Integer partner =
                unpaired.getOrDefault(List.of(to, from), new ArrayDeque<>()).poll();
        if (partner != null) {
            cables.set(partner, new Cable(to, from, cables.get(partner).forward, properties));
        } else if (add(new Cable(from, to, properties, null))) {
            unpaired.computeIfAbsent(List.of(from, to), ends -> new ArrayDeque<>())
                    .add(cables.size() - 1);
        }
    }

    /** Returns whether the cable was kept. */
    boolean add(Cable cable) {
        if (cable.from.number == cable.to.number) {
            selfLoops++;
            return false;
        }
        if (cables.size() == MAX_CABLES) {
            throw source.error("more than the limit of " + MAX_CABLES + " links");
        }
        return cables.add(cable);
    }

    /** Says, once, what the reader had to assume. */
    public void assume(String sentence) {
        assumptions.add(Value.printable(sentence));
    }

    void rename(String newName) {
        name = newName;
    }

    /** Takes the positions as longitude and latitude, if they all can be. */
    void placeOnGlobe() {
        List<Position> positions =
                nodes.stream().flatMap(node -> node.position.stream()).toList();
        geographic = !positions.isEmpty() && positions.stream().allMatch(Position::fitsGlobe);
    }

    boolean isGeographic() {
        return geographic;
    }

    /** Gives properties to the links that lack them. */
    void fillGaps(LinkProperties properties) {
        defaults = properties.or(defaults);
    }

    /** Gives properties to every link, whatever it has. */
    void override(LinkProperties properties) {
        overrides = properties.or(overrides);
    }

    public Topology build() {
        if (nodes.isEmpty()) {
            throw source.error("the network has no nodes");
        }
        Set<String> notes = new LinkedHashSet<>(assumptions);
        if (selfLoops > 0) {
            notes.add("Links from a node to itself are left out: " + selfLoops + ".");
        }
        long oneWay = cables.stream().filter(cable -> cable.backward == null).count();
        if (oneWay > 0) {
            notes.add("One-way links are taken to work both ways: " + oneWay + ".");
        }
        List<Node> finished = finishNodes(notes);
        List<Link> links = new LinkGaps(finished, geographic, notes)
                .fill(cables.stream().map(this::settled).toList());
        return new Topology(Value.printable(name), finished, links, finishHosts(), geographic, List.copyOf(notes));
    }

    private Cable settled(Cable cable) {
        LinkProperties backward = cable.backward == null ? cable.forward : cable.backward;
        return new Cable(
                cable.from,
                cable.to,
                overrides.or(cable.forward).or(defaults),
                overrides.or(backward).or(defaults));
    }

    private List<Node> finishNodes(Set<String> notes) {
        Map<String, Long> uses =
                nodes.stream().collect(Collectors.groupingBy(node -> node.label, Collectors.counting()));
        Set<String> taken = new HashSet<>(uses.keySet());
        List<Node> finished = new ArrayList<>();
        for (NodeDraft node : nodes) {
            String label = node.label;
            if (uses.getOrDefault(label, 0L) > 1) {
                do {
                    label += " (" + node.id + ")";
                } while (!taken.add(label));
            }
            finished.add(new Node(node.id, label, node.position, node.processingSeconds));
        }
        if (uses.size() < nodes.size()) {
            notes.add("Nodes that share a label have their ids added to it: " + (taken.size() - uses.size()) + ".");
        }
        return finished;
    }

    private List<Host> finishHosts() {
        List<Host> hosts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (NodeDraft node : nodes) {
            for (Value given : node.hosts) {
                String hostName = given.text().isEmpty() ? "h" + hosts.size() : Value.printable(given.text());
                if (!names.add(hostName)) {
                    throw given.part("the name", hostName).error("is given to two hosts");
                }
                hosts.add(new Host(hostName, node.number));
            }
            if (hosts.size() > MAX_HOSTS) {
                throw source.error("more than the limit of " + MAX_HOSTS + " hosts");
            }
        }
        return hosts;
    }
}
