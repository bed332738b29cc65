package org.pathwise.cli.topology;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.pathwise.routing.network.Network;

/**
 * A network as its file or generator gave it, with every gap filled. Nodes, links and hosts are numbered by their
 * places in the lists.
 *
 * @param links cable i is links 2i and 2i + 1, as in {@link #network()}; there are no self-loops
 * @param hosts by default one for each switch, so that host i is on node i
 * @param geographic whether positions are longitude and latitude
 * @param assumptions a sentence for each thing that the source did not say, or that was changed
 */
public record Topology(
        String name,
        List<Node> nodes,
        List<Link> links,
        List<Host> hosts,
        boolean geographic,
        List<String> assumptions) {
    public Topology {
        nodes = List.copyOf(nodes);
        links = List.copyOf(links);
        hosts = List.copyOf(hosts);
        assumptions = List.copyOf(assumptions);
    }

    public int cableCount() {
        return links.size() / 2;
    }

    /** Builds the routing model, with the same node and link numbers. */
    public Network network() {
        Network.Builder network = Network.builder(nodes.size());
        for (int link = 0; link < links.size(); link += 2) {
            network.addCable(links.get(link).from(), links.get(link).to());
        }
        return network.build();
    }

    /** The switch that a host is on. */
    public int nodeOf(int host) {
        return hosts.get(host).node();
    }

    /** For each node, the number of its connected part; parts are numbered from 0 in the order of their nodes. */
    public int[] components() {
        Network network = network();
        int[] component = new int[nodes.size()];
        Arrays.fill(component, -1);
        int count = 0;
        Deque<Integer> frontier = new ArrayDeque<>();
        for (int start = 0; start < component.length; start++) {
            if (component[start] < 0) {
                component[start] = count++;
                frontier.add(start);
            }
            while (!frontier.isEmpty()) {
                for (int link : network.outLinks(frontier.remove())) {
                    if (component[network.to(link)] < 0) {
                        component[network.to(link)] = component[start];
                        frontier.add(network.to(link));
                    }
                }
            }
        }
        return component;
    }

    public int componentCount() {
        return Arrays.stream(components()).max().orElse(-1) + 1;
    }

    /** The same network with every rate multiplied by a factor. */
    public Topology scaled(double factor) {
        List<Link> scaled = links.stream()
                .map(link -> link.withRate(link.bitsPerSecond() * factor))
                .toList();
        return new Topology(name, nodes, scaled, hosts, geographic, assumptions);
    }

    /** The same network, with more said about what was assumed. */
    public Topology assuming(List<String> more) {
        List<String> all = Stream.concat(assumptions.stream(), more.stream()).toList();
        return new Topology(name, nodes, links, hosts, geographic, all);
    }

    /** The rate of a typical link; the usual rate where there are no links. */
    public double medianBitsPerSecond() {
        return links.stream()
                .mapToDouble(Link::bitsPerSecond)
                .sorted()
                .skip(links.size() / 2)
                .findFirst()
                .orElse(LinkProperties.USUAL.bitsPerSecond());
    }
}
