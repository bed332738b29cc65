package org.pathwise.cli.simulator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.network.ShortestPaths;

/** The connections of the TCP demands. One that a later phase asks for again goes on as it was. */
final class TcpTraffic {
    static final int FRAME_BITS = 8 * 1514;
    private static final int PAYLOAD_BITS = 8 * 1448;

    /** The hosts' and switches' own share of a round trip, which also keeps it above zero. */
    private static final double TURNAROUND_SECONDS = 0.001;

    private record Key(int source, int destination, int number) {}

    private final Clock clock;
    private final Topology topology;
    private final Hosts hosts;
    private final SplittableRandom random;
    private final Map<Key, TcpConnection> byKey = new HashMap<>();
    private final List<TcpConnection> connections = new ArrayList<>();
    private final Map<Key, Demand> running = new HashMap<>();
    private Phase phase;

    TcpTraffic(Clock clock, Experiment experiment, Hosts hosts, SplittableRandom random) {
        this.clock = clock;
        topology = experiment.topology();
        this.hosts = hosts;
        this.random = random;
        phase = experiment.phases().get(0);
        experiment.phases().forEach(next -> clock.at(next.startSeconds(), () -> begin(next)));
    }

    boolean isEmpty() {
        return connections.isEmpty();
    }

    /** The payload delivered since the last call. */
    long takeDeliveredBits() {
        return PAYLOAD_BITS
                * connections.stream().mapToLong(TcpConnection::takeDelivered).sum();
    }

    private void begin(Phase next) {
        phase = next;
        running.clear();
        for (Demand demand : next.demands().flows()) {
            int number = 0;
            for (int opened = 0; opened < demand.connections(); number++) {
                Key key = new Key(demand.source(), demand.destination(), number);
                if (running.putIfAbsent(key, demand) == null) {
                    opened++;
                    byKey.computeIfAbsent(key, this::open).send();
                }
            }
        }
    }

    private TcpConnection open(Key key) {
        int hash = random.nextInt();
        double[] delays =
                topology.links().stream().mapToDouble(Link::delaySeconds).toArray();
        double backSeconds = ShortestPaths.toward(topology.nodeOf(key.source), topology.network(), delays)
                .distance(topology.nodeOf(key.destination));
        TcpConnection connection = new TcpConnection(
                clock,
                () -> segmentsPerSecond(key),
                backSeconds + TURNAROUND_SECONDS,
                sender -> hosts.send(sender, FRAME_BITS, key.source, key.destination, hash, true));
        connections.add(connection);
        return connection;
    }

    private double segmentsPerSecond(Key key) {
        Demand demand = running.get(key);
        if (demand == null) {
            return 0;
        }
        return demand.bitsPerSecond() == 0
                ? Double.POSITIVE_INFINITY
                : demand.bitsPerSecond() * phase.factorAt(clock.nowSeconds()) / demand.connections() / FRAME_BITS;
    }
}
