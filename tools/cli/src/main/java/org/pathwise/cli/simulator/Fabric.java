package org.pathwise.cli.simulator;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.SimulatorOptions;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.Network;

/** The switches, queues and cables as they really are, and what events do to them. */
final class Fabric {
    final Network network;
    final Wire[] wires;
    final Port[] ports;

    /** Whether a switch has one queue for all its links. Then port i is node i's, and otherwise link i's. */
    final boolean nodeQueues;

    private final boolean[] cableDown;
    private final boolean[] nodeDown;

    /** {@code switchingSeconds} is added to the processing time of every node. */
    Fabric(Topology topology, SimulatorOptions.Queueing queueing, double switchingSeconds) {
        network = topology.network();
        nodeQueues = queueing == SimulatorOptions.Queueing.NODE;
        List<Link> links = topology.links();
        ports = new Port[nodeQueues ? network.nodeCount() : network.linkCount()];
        Arrays.setAll(ports, port -> {
            IntStream served = nodeQueues ? IntStream.of(network.outLinks(port)) : IntStream.of(port);
            return new Port(
                    port,
                    served.map(link -> links.get(link).queuePackets()).max().orElse(0));
        });
        wires = new Wire[links.size()];
        Arrays.setAll(wires, link -> {
            int from = network.from(link);
            double processingSeconds =
                    switchingSeconds + topology.nodes().get(from).processingSeconds();
            return new Wire(links.get(link), processingSeconds, ports[nodeQueues ? from : link]);
        });
        cableDown = new boolean[topology.cableCount()];
        nodeDown = new boolean[network.nodeCount()];
    }

    boolean isDown(int node) {
        return nodeDown[node];
    }

    void apply(Event event, long nowNs) {
        if (event instanceof Event.LinkChange change) {
            wires[change.link()].apply(change);
        } else if (event instanceof Event.CableState cable) {
            cableDown[cable.cable()] = !cable.up();
        } else if (event instanceof Event.NodeState node) {
            nodeDown[node.node()] = !node.up();
        }
        for (int link = 0; link < wires.length; link++) {
            Wire wire = wires[link];
            boolean up = !cableDown[link / 2] && !nodeDown[wire.from] && !nodeDown[wire.to];
            if (up != wire.up) {
                wire.up = up;
                wire.changedNs = nowNs;
            }
        }
    }
}
