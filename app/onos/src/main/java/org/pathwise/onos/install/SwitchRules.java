package org.pathwise.onos.install;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.DefaultFlowRule;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.IndexTableId;
import org.onosproject.net.flow.instructions.Instructions.GroupInstruction;

/** Brings one switch from the rules it has to the rules that are wanted, one batch at a time. */
final class SwitchRules {
    private final DeviceId device;
    private final Switches switches;
    private final GroupTable groups;
    private final Map<Object, Place> places = new HashMap<>();
    private final Map<Object, Place> unsettled = new LinkedHashMap<>();
    private final List<FlowRule> strays = new ArrayList<>();
    private final ListMultimap<Object, FlowRule> inherited = ArrayListMultimap.create();
    private int turn;
    private boolean covering;

    SwitchRules(DeviceId device, Switches switches, GroupTable groups) {
        this.device = device;
        this.switches = switches;
        this.groups = groups;
    }

    int size() {
        return places.size();
    }

    GroupTable groups() {
        return groups;
    }

    void want(Rule rule) {
        Place place = places.computeIfAbsent(rule.place(), key -> new Place());
        place.wanted = rule;
        place.replaced.addAll(inherited.removeAll(rule.place()));
        unsettled.put(rule.place(), place);
    }

    void withdraw(Rule rule) {
        Place place = places.get(rule.place());
        if (place != null && rule.equals(place.wanted)) {
            place.wanted = null;
            unsettled.put(rule.place(), place);
        }
    }

    boolean inForce() {
        return strays.isEmpty() && unsettled.values().stream().allMatch(Place::inForce);
    }

    /** Makes every rule and group anew, for a switch that may have lost them. */
    void distrust() {
        groups.distrust();
        places.forEach(this::distrust);
    }

    /** Makes a rule anew if it is one of ours that someone else has removed. */
    void distrust(FlowRule removed) {
        Object key = placeOf(removed);
        Place place = places.get(key);
        if (place != null && removed.equals(place.current)) {
            distrust(key, place);
        }
    }

    void cover() {
        covering = true;
    }

    void inherit(Predicate<FlowRule> inTheWay) {
        inherited.clear();
        for (FlowRule rule : switches.storedRules(device)) {
            if (!holds(rule)) {
                (inTheWay.test(rule) ? strays : inherited.get(placeOf(rule))).add(rule);
            }
        }
    }

    /** Compares with ONOS's store, from which others can delete and in which earlier runs leave rules. */
    void audit() {
        Set<FlowRule> stored = new HashSet<>(switches.storedRules(device));
        places.forEach((key, place) -> {
            if (place.confirmed && !stored.contains(place.current)) {
                distrust(key, place);
            }
            place.flowRules().forEach(stored::remove);
        });
        covering = false;
        inherited.clear();
        strays.clear();
        strays.addAll(stored);
    }

    void removeIdleGroups() {
        List<GroupId> inUse = places.values().stream()
                .flatMap(Place::flowRules)
                .flatMap(rule -> rule.treatment().immediate().stream())
                .filter(GroupInstruction.class::isInstance)
                .map(instruction -> ((GroupInstruction) instruction).groupId())
                .collect(Collectors.toList());
        groups.removeIdle(inUse);
    }

    /** Everything that can be sent at once, or null. The groups of its rules are sent by this call. */
    @Nullable
    Batch nextBatch() {
        Batch batch = new Batch();
        for (Place place : unsettled.values()) {
            Rule wanted = place.wanted;
            if (wanted != null && (place.current == null || !wanted.equals(place.source))) {
                FlowRule fresh = flowRule(wanted, place);
                place.replaceBy(wanted, fresh);
                batch.additions.put(fresh, place);
            } else if (wanted != null && place.current != null && !place.confirmed) {
                if (wanted.fork() != null) {
                    groups.insist(wanted.fork());
                }
                batch.additions.put(place.current, place);
            } else {
                place.removable().forEach(rule -> batch.removals.put(rule, place));
                if (wanted == null) {
                    place.source = null;
                }
            }
        }
        strays.stream().filter(rule -> !holds(rule)).forEach(rule -> batch.removals.put(rule, new Place()));
        strays.clear();
        dropSettled();
        turn = (turn + (batch.additions.isEmpty() ? 0 : 1)) % Rule.PRIORITY_SPAN;
        return batch.additions.isEmpty() && batch.removals.isEmpty() ? null : batch;
    }

    private boolean holds(FlowRule rule) {
        Place place = places.get(placeOf(rule));
        return place != null && place.flowRules().anyMatch(rule::equals);
    }

    private static Object placeOf(FlowRule rule) {
        return Rule.place(((IndexTableId) rule.table()).id(), rule.selector());
    }

    private void distrust(Object key, Place place) {
        place.source = null;
        unsettled.put(key, place);
    }

    private FlowRule flowRule(Rule rule, Place place) {
        Set<Integer> taken = place.flowRules().map(FlowRule::priority).collect(Collectors.toSet());
        int offset = covering && taken.isEmpty() ? Rule.PRIORITY_SPAN - 1 : turn;
        while (taken.contains(rule.priorityFloor() + offset) && taken.size() < Rule.PRIORITY_SPAN) {
            offset = (offset + 1) % Rule.PRIORITY_SPAN;
        }
        Fork fork = rule.fork();
        return DefaultFlowRule.builder()
                .forDevice(device)
                .fromApp(switches.owner())
                .forTable(rule.table())
                .withPriority(rule.priorityFloor() + offset)
                .withSelector(rule.selector())
                .withTreatment(fork == null ? rule.treatment() : Fork.toGroup(groups.idOf(fork)))
                .makePermanent()
                .build();
    }

    private void dropSettled() {
        unsettled.entrySet().removeIf(entry -> {
            Place place = entry.getValue();
            if (place.wanted == null && place.isEmpty()) {
                places.remove(entry.getKey());
            }
            return place.replaced.isEmpty() && place.inForce();
        });
    }

    /** Changes that may land in any order. */
    final class Batch {
        private final Map<FlowRule, Place> additions = new LinkedHashMap<>();
        private final Map<FlowRule, Place> removals = new LinkedHashMap<>();

        void send(Consumer<Collection<FlowRule>> answer) {
            switches.send(additions.keySet(), removals.keySet(), answer);
        }

        void confirmAllBut(Collection<FlowRule> failures) {
            Set<FlowRule> failed = new HashSet<>(failures);
            additions.forEach((rule, place) -> place.confirmed = !failed.contains(rule));
            removals.forEach((rule, place) -> {
                if (!failed.contains(rule)) {
                    place.removed(rule);
                }
            });
            dropSettled();
        }
    }
}
