package org.pathwise.cli.topology;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathwise.cli.input.Value;

/** Turns what users call a network's switches, hosts and links into their numbers. */
public final class Names {
    private static final Pattern NUMBERED_SWITCH = Pattern.compile("s\\d+");

    private final Topology topology;
    private final NameIndex nodes = new NameIndex("node");

    /** Hosts keep their numbers here, and switches follow them. */
    private final NameIndex senders = new NameIndex("host or node");

    private final int[] firstHost;

    public Names(Topology topology) {
        this.topology = topology;
        int hostCount = topology.hosts().size();
        firstHost = new int[topology.nodes().size()];
        Arrays.fill(firstHost, -1);
        // The names that Pathwise makes up, h0 and s0 onward, never stand for anything but what the user called so.
        Set<String> own = topology.nodes().stream()
                .flatMap(node -> Stream.of(node.id(), node.name()))
                .map(NameIndex::fold)
                .collect(Collectors.toSet());
        for (int host = hostCount - 1; host >= 0; host--) {
            firstHost[topology.nodeOf(host)] = host;
            String name = topology.hosts().get(host).name();
            if (!name.equals("h" + host) || !own.contains(name)) {
                senders.add(name, host);
            }
        }
        addSwitches(node -> topology.nodes().get(node).id());
        addSwitches(node -> topology.nodes().get(node).name());
        if (own.stream().noneMatch(NUMBERED_SWITCH.asMatchPredicate())) {
            addSwitches(node -> "s" + node);
        }
    }

    private void addSwitches(IntFunction<String> spelling) {
        for (int node = 0; node < firstHost.length; node++) {
            nodes.add(spelling.apply(node), node);
            senders.add(spelling.apply(node), topology.hosts().size() + node);
        }
    }

    /** A switch by its id, else by its name, else as the lab calls it: s0, s1 and so on. */
    public int node(Value name) {
        return nodes.get(name);
    }

    /** A host by its name, or the first host of a switch. */
    public int host(Value name) {
        int found = senders.get(name);
        int hostCount = topology.hosts().size();
        int host = found < hostCount ? found : firstHost[found - hostCount];
        if (host < 0) {
            throw name.error("is a switch without hosts");
        }
        return host;
    }

    /** The switch of a host, or a switch itself. */
    public int place(Value name) {
        return nodes.find(name).orElseGet(() -> topology.nodeOf(host(name)));
    }

    public boolean isHostOrNode(Value name) {
        return senders.find(name).isPresent();
    }

    /** The links from one switch to another: several where cables are parallel, and never none. */
    public List<Integer> links(Value from, Value to) {
        int start = node(from);
        int end = node(to);
        List<Integer> links = IntStream.range(0, topology.links().size())
                .filter(link -> topology.links().get(link).from() == start
                        && topology.links().get(link).to() == end)
                .boxed()
                .toList();
        if (links.isEmpty()) {
            throw from.location().error("no link joins '" + from.text() + "' and '" + to.text() + "'");
        }
        return links;
    }
}
