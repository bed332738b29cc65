package org.pathwise.onos.install;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;

/** A flow rule as it is wanted. The installer chooses its exact priority and the number of its group. */
public final class Rule {
    /** A rule may get any of this many priorities, from its floor up. Rules that overlap need floors this far apart. */
    public static final int PRIORITY_SPAN = 4000;

    private final DeviceId device;
    private final int table;
    private final int priorityFloor;
    private final TrafficSelector selector;
    private final TrafficTreatment treatment;
    private final @Nullable Fork fork;

    public Rule(DeviceId device, int table, int priorityFloor, TrafficSelector selector, TrafficTreatment treatment) {
        this(device, table, priorityFloor, selector, treatment, null);
    }

    /** A rule that hands packets to a group. */
    public Rule(DeviceId device, int table, int priorityFloor, TrafficSelector selector, Fork fork) {
        this(device, table, priorityFloor, selector, DefaultTrafficTreatment.emptyTreatment(), fork);
    }

    private Rule(
            DeviceId device,
            int table,
            int priorityFloor,
            TrafficSelector selector,
            TrafficTreatment treatment,
            @Nullable Fork fork) {
        this.device = device;
        this.table = table;
        this.priorityFloor = priorityFloor;
        this.selector = selector;
        this.treatment = treatment;
        this.fork = fork;
    }

    DeviceId device() {
        return device;
    }

    int table() {
        return table;
    }

    int priorityFloor() {
        return priorityFloor;
    }

    TrafficSelector selector() {
        return selector;
    }

    TrafficTreatment treatment() {
        return treatment;
    }

    @Nullable
    Fork fork() {
        return fork;
    }

    /** What two rules of one switch have in common if one replaces the other. */
    Object place() {
        return place(table, selector);
    }

    static Object place(int table, TrafficSelector selector) {
        return List.of(table, selector);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Rule)) {
            return false;
        }
        Rule that = (Rule) other;
        return device.equals(that.device)
                && table == that.table
                && priorityFloor == that.priorityFloor
                && selector.equals(that.selector)
                && treatment.equals(that.treatment)
                && Objects.equals(fork, that.fork);
    }

    @Override
    public int hashCode() {
        return Objects.hash(device, table, selector);
    }
}
