package org.pathwise.onos.control;

import com.google.common.collect.ForwardingCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.DefaultApplicationId;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.flow.instructions.Instructions.GroupInstruction;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;
import org.pathwise.onos.install.Switches;

/** Switches' tables and ONOS's store. Changes land one at a time, in any order that the barriers allow. */
public final class ModelledTables implements Switches {
    final Set<DeviceId> refusing = new HashSet<>();
    final Set<DeviceId> stalled = new HashSet<>();
    public Runnable afterEachChange = () -> {};
    int changes;

    private final Random random;
    private final Map<DeviceId, Map<FlowRule, FlowRule>> rules = new HashMap<>();
    private final Map<DeviceId, Map<GroupId, GroupBuckets>> groups = new HashMap<>();
    private final Set<FlowRule> stored = new HashSet<>();
    private final List<Runnable> underWay = new ArrayList<>();
    private final List<Runnable> heldBack = new ArrayList<>();

    public ModelledTables(long seed) {
        random = new Random(seed);
    }

    public Collection<FlowRule> rules(DeviceId device) {
        return table(device).values();
    }

    public Map<GroupId, GroupBuckets> groups(DeviceId device) {
        return groups.computeIfAbsent(device, key -> new LinkedHashMap<>());
    }

    int ruleCount() {
        return rules.values().stream().mapToInt(Map::size).sum();
    }

    int groupCount() {
        return groups.values().stream().mapToInt(Map::size).sum();
    }

    void empty(DeviceId device) {
        table(device).clear();
        groups(device).clear();
    }

    /** ONOS restarts: it forgets its rules, and keeps its groups. */
    void forgetStore() {
        land();
        stored.clear();
    }

    void delete(FlowRule rule) {
        change(() -> table(rule.deviceId()).remove(rule));
    }

    /** The stalled switches work off what they were sent. */
    void resume() {
        stalled.clear();
        heldBack.forEach(Runnable::run);
        heldBack.clear();
    }

    public void land() {
        Collections.shuffle(underWay, random);
        underWay.forEach(this::change);
        underWay.clear();
    }

    @Override
    public ApplicationId owner() {
        return new DefaultApplicationId(7, "test");
    }

    @Override
    public void send(
            Collection<FlowRule> additions, Collection<FlowRule> removals, Consumer<Collection<FlowRule>> answer) {
        stored.addAll(additions);
        stored.removeAll(removals);
        DeviceId device =
                (additions.isEmpty() ? removals : additions).iterator().next().deviceId();
        if (stalled.contains(device)) {
            heldBack.add(() -> {
                take(additions, removals, answer);
                land();
            });
        } else {
            take(additions, removals, answer);
        }
    }

    private void take(
            Collection<FlowRule> additions, Collection<FlowRule> removals, Consumer<Collection<FlowRule>> answer) {
        List<FlowRule> failed = new ArrayList<>();
        for (FlowRule rule : additions) {
            Map<FlowRule, FlowRule> table = table(rule.deviceId());
            if (refusing.contains(rule.deviceId())
                    || !groups(rule.deviceId()).keySet().containsAll(groupsOf(rule.treatment()))) {
                failed.add(rule);
            } else {
                underWay.add(() -> table.put(rule, rule));
            }
        }
        removals.forEach(rule -> underWay.add(() -> table(rule.deviceId()).remove(rule)));
        // Changes land only when an answer is read, so that those of different switches mingle.
        answer.accept(new ForwardingCollection<>() {
            @Override
            protected Collection<FlowRule> delegate() {
                land();
                return failed;
            }
        });
    }

    @Override
    public void addGroup(DeviceId device, GroupId id, GroupDescription.Type type, GroupBuckets buckets) {
        groups(device).putIfAbsent(id, buckets);
    }

    @Override
    public void removeGroup(DeviceId device, GroupId id) {
        change(() -> {
            groups(device).remove(id);
            rules(device).removeIf(rule -> groupsOf(rule.treatment()).contains(id));
        });
    }

    @Override
    public List<FlowRule> storedRules(DeviceId device) {
        return rules(device).stream().filter(stored::contains).collect(Collectors.toList());
    }

    @Override
    public List<GroupId> storedGroups(DeviceId device) {
        return List.copyOf(groups(device).keySet());
    }

    private void change(Runnable change) {
        change.run();
        changes++;
        afterEachChange.run();
    }

    private Map<FlowRule, FlowRule> table(DeviceId device) {
        return rules.computeIfAbsent(device, key -> new LinkedHashMap<>());
    }

    private static List<GroupId> groupsOf(TrafficTreatment treatment) {
        return treatment.immediate().stream()
                .filter(GroupInstruction.class::isInstance)
                .map(instruction -> ((GroupInstruction) instruction).groupId())
                .collect(Collectors.toList());
    }
}
