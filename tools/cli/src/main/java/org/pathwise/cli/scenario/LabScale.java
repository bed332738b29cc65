package org.pathwise.cli.scenario;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import org.pathwise.cli.demand.DemandSeries;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** Slows a backbone down, with its traffic, to what a software switch can carry. Rates keep their ratios. */
public final class LabScale {
    /** A network whose links are all this slow or slower runs as it is. */
    private static final double BACKBONE_BITS_PER_SECOND = 100e6;

    private static final double MEDIAN_BITS_PER_SECOND = 1e6;
    private static final double SLOWEST_BITS_PER_SECOND = 0.5e6;
    private static final double FASTEST_BITS_PER_SECOND = 10e6;

    /** With every link half full, this is 6,000 packet-hops a second. Two cores give out at about twice that. */
    private static final double TOTAL_BITS_PER_SECOND = 120e6;

    /** About ten packets a second. */
    private static final double LEAST_TRAFFIC_BITS_PER_SECOND = 100e3;

    private LabScale() {}

    /** The factor that makes the median link as fast as the lab's usual one, and keeps the extremes usable. */
    public static double automatic(Topology topology) {
        DoubleSummaryStatistics rates =
                topology.links().stream().mapToDouble(Link::bitsPerSecond).summaryStatistics();
        if (rates.getMax() <= BACKBONE_BITS_PER_SECOND) {
            return 1;
        }
        double raised = Math.min(SLOWEST_BITS_PER_SECOND / rates.getMin(), TOTAL_BITS_PER_SECOND / rates.getSum());
        double factor = Math.max(MEDIAN_BITS_PER_SECOND / topology.medianBitsPerSecond(), raised);
        return Math.min(factor, FASTEST_BITS_PER_SECOND / rates.getMax());
    }

    /** As for the network alone, but light traffic at stated rates is not slowed until there is none to measure. */
    static double automatic(
            Topology topology, DemandSeries demands, List<LoadPoint> load, List<MulticastGroup> groups) {
        double factor = automatic(topology);
        List<Demands> matrices =
                demands.steps().stream().map(DemandSeries.Step::demands).toList();
        boolean fillsLinks = load.stream().anyMatch(point -> point.load().measure() == Load.Measure.SHARE_OF_CEILING)
                || matrices.stream()
                        .flatMap(matrix -> matrix.flows().stream())
                        .anyMatch(flow -> flow.bitsPerSecond() == 0);
        double own =
                matrices.stream().mapToDouble(Demands::totalBitsPerSecond).max().orElse(0);
        double peak = load.stream()
                        .map(LoadPoint::load)
                        .mapToDouble(one -> one.amount() * (one.measure() == Load.Measure.MULTIPLE ? own : 1))
                        .max()
                        .orElse(0)
                + groups.stream().mapToDouble(MulticastGroup::bitsPerSecond).sum();
        return fillsLinks || peak == 0 ? factor : Math.max(factor, Math.min(1, LEAST_TRAFFIC_BITS_PER_SECOND / peak));
    }

    static Topology apply(Topology topology, double factor) {
        if (factor == 1) {
            return topology;
        }
        Topology scaled = topology.scaled(factor);
        String change = factor < 1
                ? "divided by " + Units.formatNumber(1 / factor)
                : "multiplied by " + Units.formatNumber(factor);
        return scaled.assuming(List.of("Every rate, of links and of traffic, is " + change + ": the median link has "
                + Units.formatRate(scaled.medianBitsPerSecond()) + ". --scale 1 keeps the real rates."));
    }

    static Phase apply(Phase phase, double factor) {
        return new Phase(
                phase.startSeconds(),
                phase.endSeconds(),
                phase.demands(),
                phase.startFactor() * factor,
                phase.endFactor() * factor);
    }

    static Event apply(Event event, double factor) {
        if (event instanceof Event.LinkChange change && change.bitsPerSecond().isPresent()) {
            OptionalDouble rate = OptionalDouble.of(change.bitsPerSecond().getAsDouble() * factor);
            return new Event.LinkChange(
                    change.atSeconds(), change.link(), rate, change.delaySeconds(), change.lossRatio());
        }
        return event;
    }

    static MulticastGroup apply(MulticastGroup group, double factor) {
        return new MulticastGroup(
                group.address(),
                group.source(),
                group.bitsPerSecond() * factor,
                group.delayBoundSeconds(),
                group.memberships());
    }
}
