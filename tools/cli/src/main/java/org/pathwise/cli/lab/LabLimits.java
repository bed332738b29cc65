package org.pathwise.cli.lab;

import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.MulticastGroup;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** Refuses, before anything starts, what one machine's software switches cannot do. */
final class LabLimits {
    private static final int MOST_SWITCHES = 250;
    private static final int MOST_HOSTS = 500;
    private static final int MOST_CONNECTIONS = 2000;
    private static final double MOST_PACKETS_PER_SECOND = 50_000;
    private static final double SHORTEST_INTERVAL_SECONDS = 0.1;

    /** Open vSwitch's shaper takes no rate below one frame a second. */
    private static final double SLOWEST_BITS_PER_SECOND = 8 * 1514;

    /** What fits in one Ethernet frame. */
    private static final int LARGEST_PAYLOAD_BYTES = 1472;

    private LabLimits() {}

    static void check(Topology topology) {
        require(
                topology.nodes().size() <= MOST_SWITCHES,
                "takes at most " + MOST_SWITCHES + " switches, and this network has "
                        + topology.nodes().size());
        require(
                topology.hosts().size() <= MOST_HOSTS,
                "takes at most " + MOST_HOSTS + " hosts, and this network has "
                        + topology.hosts().size());
        require(
                topology.links().stream()
                        .mapToDouble(Link::bitsPerSecond)
                        .allMatch(rate -> rate >= SLOWEST_BITS_PER_SECOND),
                "cannot shape a link to under 13 kbit/s: raise --scale");
    }

    static void check(Experiment experiment) {
        check(experiment.topology());
        require(
                experiment.payloadBytes() <= LARGEST_PAYLOAD_BYTES,
                "sends payloads of at most " + LARGEST_PAYLOAD_BYTES + " bytes");
        require(
                experiment.timing().intervalSeconds() >= SHORTEST_INTERVAL_SECONDS,
                "needs an interval of at least 0.1 s");
        double streams = experiment.groups().stream()
                .mapToDouble(MulticastGroup::bitsPerSecond)
                .sum();
        for (Phase phase : experiment.phases()) {
            double udp = phase.demands().flows().stream()
                    .filter(flow -> !flow.isTcp())
                    .mapToDouble(Demand::bitsPerSecond)
                    .sum();
            double packets =
                    (streams + udp * Math.max(phase.startFactor(), phase.endFactor())) / experiment.packetBits();
            require(
                    packets <= MOST_PACKETS_PER_SECOND,
                    String.format(
                            "sends at most %,.0f packets a second, and this traffic has %,.0f: lower --scale or --load",
                            MOST_PACKETS_PER_SECOND, packets));
            require(
                    phase.demands().flows().stream()
                                    .mapToLong(Demand::connections)
                                    .sum()
                            <= MOST_CONNECTIONS,
                    "opens at most " + MOST_CONNECTIONS + " TCP connections");
        }
    }

    private static void require(boolean holds, String limit) {
        if (!holds) {
            throw new BadInputException("the lab " + limit + ". tools/pathwise simulate has no such limit.");
        }
    }
}
