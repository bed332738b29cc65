package org.pathwise.onos.install;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;

/** The little that installing needs of ONOS, for the rules and groups of one owner. */
public interface Switches {
    ApplicationId owner();

    /**
     * Adds and removes rules of one switch, in no particular order.
     *
     * @param answer gets the rules that failed, once the switch has dealt with all; it may never be called
     */
    void send(Collection<FlowRule> additions, Collection<FlowRule> removals, Consumer<Collection<FlowRule>> answer);

    /** Does nothing if ONOS has the group already. */
    void addGroup(DeviceId device, GroupId id, GroupDescription.Type type, GroupBuckets buckets);

    void removeGroup(DeviceId device, GroupId id);

    /** The owner's rules that ONOS means the switch to have. */
    List<FlowRule> storedRules(DeviceId device);

    /** The owner's groups that ONOS means the switch to have. */
    List<GroupId> storedGroups(DeviceId device);
}
