package org.pathwise.cli.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.cli.lab.Packet;
import org.pathwise.cli.lab.Recording;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** Compares the paths that packets took with the shortest. */
final class Stretch {
    private final Topology topology;
    private final List<ShortestPaths> toward;

    Stretch(Topology topology) {
        this.topology = topology;
        Network network = topology.network();
        toward = IntStream.range(0, network.nodeCount())
                .mapToObj(node -> ShortestPaths.toward(node, network, hopCosts(network)))
                .toList();
    }

    static double[] hopCosts(Network network) {
        double[] costs = new double[network.linkCount()];
        Arrays.fill(costs, 1);
        return costs;
    }

    double fewestHops(int fromNode, int toNode) {
        return toward.get(toNode).distance(fromNode);
    }

    /** How much longer than the shortest the delivered packets' paths were, in percent. */
    double excessPercent(Recording recording, List<Packet> packets) {
        List<Packet> arrived = packets.stream().filter(Packet::arrived).toList();
        double fewest = arrived.stream()
                .mapToDouble(packet -> fewestHops(
                        topology.nodeOf(recording.source(packet)), topology.nodeOf(recording.destination(packet))))
                .sum();
        return 100 * (arrived.stream().mapToInt(Packet::hops).sum() / fewest - 1);
    }
}
