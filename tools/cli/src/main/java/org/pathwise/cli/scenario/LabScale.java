package org.pathwise.cli.scenario;

import java.util.OptionalDouble;
import org.pathwise.cli.topology.Topology;

/** Slows a backbone down, with its traffic, to what a software switch can carry. Rates keep their ratios. */
final class LabScale {
    private LabScale() {}

    static Topology apply(Topology topology, double factor) {
        return topology.scaled(factor);
    }

    static Phase apply(Phase phase, double factor) {
        return new Phase(phase.startSeconds(), phase.endSeconds(), phase.demands(), phase.startFactor() * factor, phase.endFactor() * factor);
    }

    static Event apply(Event event, double factor) {
        if (event instanceof Event.LinkChange change && change.bitsPerSecond().isPresent()) {
            OptionalDouble rate = OptionalDouble.of(change.bitsPerSecond().getAsDouble() * factor);
            return new Event.LinkChange(change.atSeconds(), change.link(), rate, change.delaySeconds(), change.lossRatio());
        }
        return event;
    }

    static MulticastGroup apply(MulticastGroup group, double factor) {
        return new MulticastGroup(group.address(), group.source(), group.bitsPerSecond() * factor, group.delayBoundSeconds(), group.memberships());
    }
}
