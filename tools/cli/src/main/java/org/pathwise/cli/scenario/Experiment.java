package org.pathwise.cli.scenario;

import java.util.List;
import org.pathwise.cli.topology.Topology;

/**
 * What the lab or the simulator runs, once for each mode and seed: absolute rates, and numbers in place of names.
 *
 * @param topology with the rates that are really used; its assumptions include the traffic's and the scaling
 * @param phases cover the whole duration, in order and without gaps
 * @param payloadBytes of each UDP packet
 * @param events in order of time
 * @param modes with sweeps expanded
 * @param capacitiesKnown whether the controller is told the links' rates
 * @param source the scenario file's text, for a report to quote; empty where options said it all
 */
public record Experiment(
        String name,
        Topology topology,
        List<Phase> phases,
        int payloadBytes,
        Timing timing,
        List<Event> events,
        List<MulticastGroup> groups,
        List<ModeChoice> modes,
        List<Long> seeds,
        boolean capacitiesKnown,
        SimulatorOptions simulator,
        String source) {
    /** Ethernet, IPv4 and UDP. */
    public static final int HEADER_BYTES = 42;

    public Experiment {
        phases = List.copyOf(phases);
        events = List.copyOf(events);
        groups = List.copyOf(groups);
        modes = List.copyOf(modes);
        seeds = List.copyOf(seeds);
    }

    /** A packet's size on a link. A demand sends its rate divided by this, in packets per second. */
    public int packetBits() {
        return packetBits(payloadBytes);
    }

    static int packetBits(int payloadBytes) {
        return 8 * (payloadBytes + HEADER_BYTES);
    }

    /** The phase that holds at a time; the last one from the end on. */
    public Phase phaseAt(double seconds) {
        return phases.stream()
                .filter(phase -> seconds < phase.endSeconds())
                .findFirst()
                .orElse(phases.get(phases.size() - 1));
    }

    /** The same experiment with other contestants. */
    public Experiment with(List<ModeChoice> newModes, List<Long> newSeeds) {
        return new Experiment(
                name,
                topology,
                phases,
                payloadBytes,
                timing,
                events,
                groups,
                newModes,
                newSeeds,
                capacitiesKnown,
                simulator,
                source);
    }
}
