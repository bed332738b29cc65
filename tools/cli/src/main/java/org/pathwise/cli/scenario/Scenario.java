package org.pathwise.cli.scenario;

import java.util.List;
import org.pathwise.cli.demand.DemandSeries;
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
        return new Experiment(
                name,
                LabScale.apply(topology, scale),
                phases(ceiling).stream().map(phase -> LabScale.apply(phase, scale)).toList(),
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
}
