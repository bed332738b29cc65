package org.pathwise.cli.simulator;

import java.util.stream.IntStream;
import org.pathwise.cli.topology.Topology;

/** Where hosts' packets enter the network, and are counted. */
final class Hosts {
    private final int[] nodes;
    private final DataPlane plane;
    private final FlowCounters counters;

    Hosts(Topology topology, DataPlane plane, FlowCounters counters) {
        nodes = IntStream.range(0, topology.hosts().size())
                .map(topology::nodeOf)
                .toArray();
        this.plane = plane;
        this.counters = counters;
    }

    void send(Frame.Sender sender, int bits, int source, int destination, int hash, boolean tcp) {
        Frame frame = plane.newFrame(sender, bits);
        frame.sourceHost = source;
        frame.hash = hash;
        counters.count(source, nodes[destination], bits / 8, tcp);
        plane.send(frame, nodes[source], nodes[destination]);
    }
}
