package org.pathwise.onos.install;

import com.google.common.collect.Streams;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowEntry.FlowEntryState;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.FlowRuleOperation;
import org.onosproject.net.flow.FlowRuleOperations;
import org.onosproject.net.flow.FlowRuleOperationsContext;
import org.onosproject.net.flow.FlowRuleService;
import org.onosproject.net.group.DefaultGroupDescription;
import org.onosproject.net.group.DefaultGroupKey;
import org.onosproject.net.group.Group;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;
import org.onosproject.net.group.GroupKey;
import org.onosproject.net.group.GroupService;

/** Reaches switches through ONOS's flow rule and group services. */
public final class OnosSwitches implements Switches {
    private final ApplicationId owner;
    private final FlowRuleService rules;
    private final GroupService groups;

    public OnosSwitches(ApplicationId owner, FlowRuleService rules, GroupService groups) {
        this.owner = owner;
        this.rules = rules;
        this.groups = groups;
    }

    @Override
    public ApplicationId owner() {
        return owner;
    }

    @Override
    public void send(
            Collection<FlowRule> additions, Collection<FlowRule> removals, Consumer<Collection<FlowRule>> answer) {
        FlowRuleOperations.Builder batch = FlowRuleOperations.builder();
        additions.forEach(batch::add);
        removals.forEach(batch::remove);
        // These calls come with the barrier's reply. A rule's state would stay pending until ONOS's next poll.
        rules.apply(batch.build(new FlowRuleOperationsContext() {
            @Override
            public void onSuccess(FlowRuleOperations done) {
                answer.accept(List.of());
            }

            @Override
            public void onError(FlowRuleOperations refused) {
                List<FlowRule> failed = refused.stages().stream()
                        .flatMap(Set::stream)
                        .map(FlowRuleOperation::rule)
                        .collect(Collectors.toCollection(ArrayList::new));
                if (failed.isEmpty()) {
                    failed.addAll(additions);
                    failed.addAll(removals);
                }
                answer.accept(failed);
            }
        }));
    }

    @Override
    public void addGroup(DeviceId device, GroupId id, GroupDescription.Type type, GroupBuckets buckets) {
        groups.addGroup(new DefaultGroupDescription(device, type, buckets, key(id), id.id(), owner));
    }

    @Override
    public void removeGroup(DeviceId device, GroupId id) {
        groups.removeGroup(device, key(id), owner);
    }

    @Override
    public List<FlowRule> storedRules(DeviceId device) {
        return Streams.stream(rules.getFlowEntries(device))
                .filter(entry -> entry.appId() == owner.id())
                .filter(entry -> entry.state() != FlowEntryState.PENDING_REMOVE)
                .collect(Collectors.toList());
    }

    @Override
    public List<GroupId> storedGroups(DeviceId device) {
        // ONOS ignores the application that it is given here.
        return Streams.stream(groups.getGroups(device, owner))
                .filter(group -> owner.equals(group.appId()) && group.state() != Group.GroupState.PENDING_DELETE)
                .map(Group::id)
                .collect(Collectors.toList());
    }

    private GroupKey key(GroupId id) {
        return new DefaultGroupKey((owner.name() + "/" + id.id()).getBytes(StandardCharsets.UTF_8));
    }
}
