package org.pathwise.routing.network;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Everything measured about a network at one moment. A switch that is gone has all its links down. */
public final class Snapshot {
    private final Network network;
    private final LinkState[] links;
    private final List<FlowCounter> flows;
    private final double flowsSampledSeconds;

    private Snapshot(Network network, LinkState[] links, List<FlowCounter> flows, double flowsSampledSeconds) {
        this.network = network;
        this.links = links;
        this.flows = flows;
        this.flowsSampledSeconds = flowsSampledSeconds;
    }

    public static Snapshot of(Network network, IntFunction<LinkState> stateOfLink) {
        LinkState[] links = new LinkState[network.linkCount()];
        Arrays.setAll(links, stateOfLink);
        return new Snapshot(network, links, List.of(), Double.NEGATIVE_INFINITY);
    }

    /**
     * Adds the latest complete poll of the flow counters. Flows that never carried a packet may be left out.
     *
     * @param sampledSeconds when that poll was taken, on the control loop's clock; a poll may be handed in repeatedly
     */
    public Snapshot withFlows(List<FlowCounter> counters, double sampledSeconds) {
        return new Snapshot(network, links, List.copyOf(counters), sampledSeconds);
    }

    public Network network() {
        return network;
    }

    public LinkState link(int link) {
        return links[link];
    }

    public boolean up(int link) {
        return links[link].up();
    }

    public List<FlowCounter> flows() {
        return flows;
    }

    public double flowsSampledSeconds() {
        return flowsSampledSeconds;
    }

    /** A cost of 1 for each working link, and an infinite one for the rest. */
    public double[] hopCosts() {
        double[] costs = new double[links.length];
        Arrays.setAll(costs, link -> up(link) ? 1 : Double.POSITIVE_INFINITY);
        return costs;
    }
}
