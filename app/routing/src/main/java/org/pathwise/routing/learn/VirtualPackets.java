package org.pathwise.routing.learn;

import org.pathwise.routing.network.Network;

/** Teaches a learner with packets that exist only in the controller, and walk the measured costs. */
public final class VirtualPackets {
    private final Network network;
    private final Learner learner;
    private final Packet packet = new Packet();

    public VirtualPackets(Network network, Learner learner) {
        this.network = network;
        this.learner = learner;
    }

    /**
     * Runs one round for a destination, and sends one packet from each source in turn.
     *
     * @return the work done, in hops
     */
    public int teach(int destination, int[] sources, LinkCosts costs) {
        learner.round(destination, costs);
        int hops = network.nodeCount();
        for (int source : sources) {
            hops += walk(source, destination, costs);
        }
        return hops;
    }

    private int walk(int source, int destination, LinkCosts costs) {
        packet.start(source, destination);
        // A learner that knows nothing wanders; no useful path is longer than the network.
        while (packet.node() != destination && packet.hops() < network.nodeCount()) {
            int link = learner.forward(packet, costs);
            if (link == Network.NO_LINK) {
                break;
            }
            packet.cross(link, network.to(link), costs.of(link));
        }
        if (packet.node() == destination && source != destination) {
            learner.delivered(packet, costs);
        }
        return packet.hops();
    }
}
