package org.pathwise.cli.simulator;

import java.util.Arrays;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.network.Network;

/** The papers' way: each node asks the learner about each real packet, and sees the true delay of each of its links. */
final class PacketLearning implements Forwarding, LinkCosts {
    private final Clock clock;
    private final Fabric fabric;
    private final Learner learner;
    private final int packetBits;

    /** By link: propagation, processing and transmission; infinite while it is down. */
    private final double[] fixedMs;

    /** By link: the queue that a hop adds. Where each switch has one queue, that is the next switch's. */
    private final Port[] queues;

    /** The port at which the packet in hand does not queue, because it has arrived. */
    private int exitPort;

    PacketLearning(Clock clock, Fabric fabric, Learner learner, int packetBits, double roundSeconds) {
        this.clock = clock;
        this.fabric = fabric;
        this.learner = learner;
        this.packetBits = packetBits;
        fixedMs = new double[fabric.wires.length];
        queues = new Port[fabric.wires.length];
        Arrays.setAll(queues, link -> fabric.ports[fabric.nodeQueues ? fabric.wires[link].to : link]);
        linksChanged();
        clock.every(roundSeconds, roundSeconds, this::round);
    }

    @Override
    public int nextLink(Frame frame) {
        lookToward(frame.destination());
        int link = learner.forward(frame, this);
        if (link != Network.NO_LINK && fabric.wires[link].from != frame.node()) {
            throw new IllegalArgumentException(
                    "forward() chose link " + link + ", which does not leave node " + frame.node());
        }
        return link;
    }

    @Override
    public void delivered(Frame frame) {
        lookToward(frame.destination());
        learner.delivered(frame, this);
    }

    @Override
    public double costMs(int link) {
        return of(link);
    }

    @Override
    public double of(int link) {
        Port queue = queues[link];
        return queue.id == exitPort ? fixedMs[link] : fixedMs[link] + queue.waitNs(clock.nowNs()) * 1e-6;
    }

    @Override
    public void linksChanged() {
        Arrays.setAll(fixedMs, link -> {
            Wire wire = fabric.wires[link];
            return wire.up ? wire.latencyNs * 1e-6 + packetBits * wire.nsPerBit * 1e-6 : Double.POSITIVE_INFINITY;
        });
    }

    private void round() {
        for (int destination = 0; destination < fabric.network.nodeCount(); destination++) {
            lookToward(destination);
            learner.round(destination, this);
        }
    }

    private void lookToward(int destination) {
        exitPort = fabric.nodeQueues ? destination : -1;
    }
}
