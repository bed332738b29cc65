package org.pathwise.onos.install;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.onosproject.net.flow.FlowRule;

/**
 * One match in one table, with the rule that is wanted there and the flow rules that the switch may hold for it.
 *
 * <p>A change adds a flow rule at a fresh priority, and removes the old one only after that is confirmed. Changing a
 * rule in place would let ONOS, if a poll crossed the change, delete the rule and add it again.
 */
final class Place {
    @Nullable
    Rule wanted;

    /** What {@link #current} was made from, or null if it must be made anew. */
    @Nullable
    Rule source;

    @Nullable
    FlowRule current;

    boolean confirmed;
    final List<FlowRule> replaced = new ArrayList<>(1);

    /** Whether packets meet what is wanted. Replaced rules may still lie beneath. */
    boolean inForce() {
        if (wanted == null || current == null) {
            return wanted == null && isEmpty();
        }
        int priority = current.priority();
        return confirmed && wanted.equals(source) && replaced.stream().allMatch(old -> old.priority() < priority);
    }

    boolean isEmpty() {
        return current == null && replaced.isEmpty();
    }

    Stream<FlowRule> flowRules() {
        return Stream.concat(Stream.ofNullable(current), replaced.stream());
    }

    void replaceBy(Rule rule, FlowRule flowRule) {
        if (current != null) {
            replaced.add(current);
        }
        source = rule;
        current = flowRule;
        confirmed = false;
    }

    /** What can go now. Replaced rules go before the current one, which would otherwise uncover them. */
    List<FlowRule> removable() {
        if (!replaced.isEmpty()) {
            return wanted == null || confirmed ? replaced : List.of();
        }
        return wanted == null && current != null ? List.of(current) : List.of();
    }

    void removed(FlowRule flowRule) {
        if (flowRule.equals(current)) {
            current = null;
        }
        replaced.remove(flowRule);
    }
}
