package org.pathwise.routing.learn;

import java.util.List;
import org.pathwise.routing.mode.Observation;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Routes;

/** Runs a learner in the controller: teaches it with virtual packets, and passes its choices through the damping. */
final class LearnerPlanner implements Planner {
    /** Bounds the work of a step. A large network takes several steps to get round its destinations. */
    private static final int HOPS_PER_STEP = 150_000;

    /** How many packets each source sends to a destination in one turn. */
    private static final int PACKETS_PER_TURN = 4;

    private final Network network;
    private final Learner learner;
    private final VirtualPackets packets;
    private final Damping damping;
    private final boolean[] converged;
    private double[] costsMs;
    private final LinkCosts costs = this::costMs;
    private int nextDestination;

    LearnerPlanner(Network network, Learner learner) {
        this.network = network;
        this.learner = learner;
        packets = new VirtualPackets(network, learner);
        damping = new Damping(network);
        converged = new boolean[network.nodeCount()];
        costsMs = new double[network.linkCount()];
    }

    @Override
    public List<Routes> plan(Observation observation) {
        learner.configure(observation.settings());
        costsMs = observation.linkCostsMs();
        damping.observe(observation);
        int hops = 0;
        for (int turn = 0; turn < network.nodeCount() && hops < HOPS_PER_STEP; turn++) {
            int destination = nextDestination;
            nextDestination = (destination + 1) % network.nodeCount();
            // Near sources go first, so that those behind them learn from values that are already new.
            int[] sources = observation.table().toward(destination).downstreamFirst(network);
            for (int packet = 0; packet < PACKETS_PER_TURN; packet++) {
                hops += packets.teach(destination, sources, costs);
            }
            Routes choices = Routes.tree(destination, network, node -> learner.bestLink(node, destination, costs));
            int[] delivering = choices.downstreamFirst(network);
            converged[destination] = delivering.length >= sources.length;
            damping.offer(observation.table().toward(destination), choices, delivering);
        }
        return damping.release();
    }

    @Override
    public double value(int destination, int link) {
        return learner.value(destination, link, costs);
    }

    @Override
    public String valueName() {
        return learner.valueName();
    }

    @Override
    public boolean converged(int destination) {
        return converged[destination];
    }

    private double costMs(int link) {
        return costsMs[link];
    }
}
