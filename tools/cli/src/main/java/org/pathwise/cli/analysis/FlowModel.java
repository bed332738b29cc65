package org.pathwise.cli.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.mindelay.Flow;
import org.pathwise.routing.mindelay.Traffic;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;

/**
 * A network whose traffic is a steady fluid: it splits exactly by the weights of the next hops, each queue tends to the
 * mean of M/D/1, and measurements have no noise. What a full link drops still loads the links after it.
 */
final class FlowModel {
    private static final double POLL_SECONDS = 0.5;

    private final Topology topology;
    private final Network network;
    private final int packetBits;
    private final List<Flow> flows;
    private final Traffic traffic;
    private final double totalBps;

    FlowModel(Topology topology, Demands demands, int packetBits) {
        this.topology = topology;
        this.packetBits = packetBits;
        network = topology.network();
        flows = flows(topology, demands);
        traffic = new Traffic(network, flows, 0);
        totalBps = demands.totalBitsPerSecond();
    }

    /** What each host sends toward each other switch. */
    private static List<Flow> flows(Topology topology, Demands demands) {
        double[][] rateBps =
                new double[topology.hosts().size()][topology.nodes().size()];
        for (Demand demand : demands.flows()) {
            rateBps[demand.source()][topology.nodeOf(demand.destination())] += demand.bitsPerSecond();
        }
        List<Flow> flows = new ArrayList<>();
        for (int host = 0; host < rateBps.length; host++) {
            for (int node = 0; node < rateBps[host].length; node++) {
                if (rateBps[host][node] > 0 && node != topology.nodeOf(host)) {
                    flows.add(new Flow(host, topology.nodeOf(host), node, rateBps[host][node], true));
                }
            }
        }
        return flows;
    }

    List<Flow> flows() {
        return flows;
    }

    /** The network before any route is installed. */
    State start() {
        return new State();
    }

    /** The loads under the routes installed so far. */
    final class State {
        private final double[] loadBps = new double[network.linkCount()];
        private final double[] waitingPackets = new double[network.linkCount()];
        private final double[] earlierBits = new double[flows.size()];
        private double sinceSeconds;
        private ForwardingTable table = ForwardingTable.EMPTY;
        private List<FlowCounter> counters = List.of();
        private double polledSeconds = Double.NEGATIVE_INFINITY;

        /** This moment in a model of the same flows at other rates. */
        State continuedIn(FlowModel other, double nowSeconds) {
            State next = other.start();
            next.install(table);
            System.arraycopy(waitingPackets, 0, next.waitingPackets, 0, waitingPackets.length);
            Arrays.setAll(next.earlierBits, flow -> sentBits(flow, nowSeconds));
            next.sinceSeconds = nowSeconds;
            return next;
        }

        void install(ForwardingTable next) {
            for (int destination = 0; destination < network.nodeCount(); destination++) {
                if (!next.toward(destination).equals(table.toward(destination))) {
                    add(table.toward(destination), -1);
                    add(next.toward(destination), 1);
                }
            }
            table = next;
        }

        /**
         * Lets time pass. A link is as busy as an M/D/1 queue would be with its mean length, waiting = busy² / 2(1 −
         * busy). The step is implicit, so it may be of any length.
         */
        void advance(double seconds) {
            for (int link = 0; link < loadBps.length; link++) {
                double slots = 1000 * seconds / serviceMs(link);
                double work = waitingPackets[link] + slots * utilization(link);
                double busy = 2 * work / (slots + work + Math.sqrt((slots - work) * (slots - work) + 2 * work));
                waitingPackets[link] =
                        Math.max(0, Math.min(topology.links().get(link).queuePackets(), work - slots * busy));
            }
        }

        /** What the controller would measure. */
        Snapshot snapshot(double nowSeconds, boolean withCounters) {
            Snapshot snapshot = Snapshot.of(network, number -> {
                Link link = topology.links().get(number);
                double utilization = utilization(number);
                return LinkState.idle(link.bitsPerSecond(), 1000 * link.delaySeconds())
                        .loaded(
                                Math.min(1, utilization) * link.bitsPerSecond(),
                                queueMs(number),
                                1 - 1 / Math.max(1, utilization));
            });
            if (withCounters && nowSeconds - polledSeconds > POLL_SECONDS - 1e-9) {
                polledSeconds = nowSeconds;
                counters = List.copyOf(IntStream.range(0, flows.size())
                        .mapToObj(flow -> counter(flow, nowSeconds))
                        .toList());
            }
            return snapshot.withFlows(counters, polledSeconds);
        }

        /** Above 1 where a link is offered more than it can send. */
        double utilization(int link) {
            return Math.max(0, loadBps[link]) / topology.links().get(link).bitsPerSecond();
        }

        double[] utilization() {
            double[] utilization = new double[loadBps.length];
            Arrays.setAll(utilization, this::utilization);
            return utilization;
        }

        double meanHops() {
            return Arrays.stream(loadBps).sum() / totalBps;
        }

        /** Propagation, transmission and waiting. */
        double meanDelayMs() {
            double sum = 0;
            for (int link = 0; link < loadBps.length; link++) {
                sum += loadBps[link]
                        * (1000 * topology.links().get(link).delaySeconds() + serviceMs(link) + queueMs(link));
            }
            return sum / totalBps;
        }

        private double queueMs(int link) {
            double waiting = waitingPackets[link];
            // Little's law: waiting / busy, written so that it holds for an empty queue too.
            return serviceMs(link) * (waiting + Math.sqrt(waiting * waiting + 2 * waiting)) / 2;
        }

        private double serviceMs(int link) {
            return 1000.0 * packetBits / topology.links().get(link).bitsPerSecond();
        }

        private double sentBits(int flow, double nowSeconds) {
            return earlierBits[flow] + flows.get(flow).rateBps() * (nowSeconds - sinceSeconds);
        }

        private FlowCounter counter(int number, double nowSeconds) {
            Flow flow = flows.get(number);
            double bits = sentBits(number, nowSeconds);
            return new FlowCounter(
                    flow.source(),
                    flow.ingress(),
                    flow.destination(),
                    (long) (bits / 8),
                    (long) (bits / packetBits),
                    true);
        }

        private void add(Routes routes, int sign) {
            double[] partBps = traffic.loadBps(routes, routes.downstreamFirst(network));
            for (int link = 0; link < loadBps.length; link++) {
                loadBps[link] += sign * partBps[link];
            }
        }
    }
}
