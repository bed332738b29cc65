package org.pathwise.routing.learn;

import java.util.Arrays;

/** A packet's journey so far, as a learner sees it. The simulator's are real; the controller's are virtual. */
public class Packet {
    private int source;
    private int destination;
    private int node;
    private int hops;
    private int traceStart;
    private int[] links = new int[16];
    private double cost;

    /** Begins a new journey, so that one object can serve many packets. */
    public final void start(int source, int destination) {
        this.source = source;
        this.destination = destination;
        node = source;
        hops = 0;
        traceStart = 0;
        cost = 0;
    }

    /** Records a hop. The simulator or the controller calls this, not the learner. */
    public final void cross(int link, int nextNode, double linkCost) {
        if (hops == links.length) {
            links = Arrays.copyOf(links, 2 * hops);
        }
        links[hops++] = link;
        node = nextNode;
        cost += linkCost;
    }

    public final int source() {
        return source;
    }

    public final int destination() {
        return destination;
    }

    /** Where the packet is now. */
    public final int node() {
        return node;
    }

    /** How many links it has crossed. */
    public final int hops() {
        return hops;
    }

    /** The link of an earlier hop, counted from 0. */
    public final int link(int hop) {
        return links[hop];
    }

    /** The sum of the costs that it has met. */
    public final double cost() {
        return cost;
    }

    /** The first hop that is still eligible for credit. */
    public final int traceStart() {
        return traceStart;
    }

    /** Makes the hops so far, and the one being chosen, ineligible. */
    public final void cutTrace() {
        traceStart = hops + 1;
    }
}
