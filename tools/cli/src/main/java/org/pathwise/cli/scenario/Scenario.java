package org.pathwise.cli.scenario;

import java.util.List;
import org.pathwise.cli.demand.DemandSeries;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/**
 * An experiment as the user wrote it: rates are the files' own, and loads are still relative. The fields that it shares
 * with {@link Experiment} mean the same there.
 *
 * @param load in order of time, from 0
 * @param scale the factor on every rate that brings the network within the lab's reach
 */
public record Scenario(
        String name,
        Topology topology,
        DemandSeries demands,
        List<LoadPoint> load,
        double scale,
        int payloadBytes,
        Timing timing,
        List<Event> events,
        List<MulticastGroup> groups,
        List<ModeChoice> modes,
        List<Long> seeds,
        boolean capacitiesKnown,
        SimulatorOptions simulator,
        String source) {
    private static final int MAX_OVERLOAD = 20;

    public Scenario {
        load = List.copyOf(load);
        events = List.copyOf(events);
        groups = List.copyOf(groups);
        modes = List.copyOf(modes);
        seeds = List.copyOf(seeds);
    }

    /** The traffic over time at the network's own, unscaled rates. The ceiling is asked only if a load needs it. */
    public List<Phase> phases(Ceiling ceiling) {
        return new TrafficSchedule(this, ceiling).phases();
    }

    /** Makes every rate absolute, and applies the scale. */
    public Experiment resolve(Ceiling ceiling) {
        List<Phase> phases = phases(ceiling);
        phases.forEach(this::refuseFlood);
        return new Experiment(
                name,
                LabScale.apply(topology, scale),
                phases.stream().map(phase -> LabScale.apply(phase, scale)).toList(),
                payloadBytes,
                timing,
                events.stream().map(event -> LabScale.apply(event, scale)).toList(),
                groups.stream().map(group -> LabScale.apply(group, scale)).toList(),
                modes,
                seeds,
                capacitiesKnown,
                simulator,
                source);
    }

    /** Such traffic is a mistake of units, and running it would take hours to show that nearly all is lost. */
    private void refuseFlood(Phase phase) {
        double capacity =
                topology.links().stream().mapToDouble(Link::bitsPerSecond).sum();
        double offered = phase.demands().totalBitsPerSecond() * Math.max(phase.startFactor(), phase.endFactor());
        if (capacity > 0 && offered > MAX_OVERLOAD * capacity) {
            throw new BadInputException(
                    "the demands add up to " + Units.formatRate(offered) + ", but all links together carry "
                            + Units.formatRate(capacity) + "; check their units, or give --load");
        }
    }
}
