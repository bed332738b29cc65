package org.pathwise.onos.multicast;

import java.util.List;
import java.util.Objects;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.pathwise.onos.install.Fork;
import org.pathwise.onos.install.Rule;
import org.pathwise.onos.pipeline.Tables;

/** What one switch does with the packets of one tree. */
final class Copier {
    private final DeviceId device;
    private final TrafficSelector selector;
    private final List<TrafficTreatment> copies;

    /** Copies that keep the Ethernet destination come before those that write it. */
    Copier(DeviceId device, TrafficSelector selector, List<TrafficTreatment> copies) {
        this.device = device;
        this.selector = selector;
        this.copies = List.copyOf(copies);
    }

    /** What it has in common with the copier that replaces it. */
    Object place() {
        return List.of(device, selector);
    }

    boolean forks() {
        return copies.size() > 1;
    }

    /** The rule with all copies in one list of actions. Without copies it drops. */
    Rule direct() {
        TrafficTreatment.Builder actions = DefaultTrafficTreatment.builder();
        copies.forEach(copy -> copy.immediate().forEach(actions::add));
        return new Rule(device, Tables.CLASSIFY, Tables.MULTICAST_PRIORITY, selector, actions.build());
    }

    /** The rule that hands packets to a group. */
    Rule grouped() {
        return new Rule(device, Tables.CLASSIFY, Tables.MULTICAST_PRIORITY, selector, Fork.copies(copies));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Copier
                && place().equals(((Copier) other).place())
                && copies.equals(((Copier) other).copies);
    }

    @Override
    public int hashCode() {
        return Objects.hash(device, selector, copies);
    }
}
