package org.pathwise.onos.install;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;

/** The groups of one switch: made when a rule first needs them, shared, and removed after a time of disuse. */
final class GroupTable {
    private final DeviceId device;
    private final Switches switches;
    private final Supplier<GroupId> freshIds;
    private final Map<Fork, GroupId> reusable = new HashMap<>();

    /** Every group with the groups that it hands packets to, which come before it. */
    private final Map<GroupId, Set<GroupId>> branches = new LinkedHashMap<>();

    private final Set<GroupId> recentlyUsed = new HashSet<>();

    GroupTable(DeviceId device, Switches switches, Supplier<GroupId> freshIds) {
        this.device = device;
        this.switches = switches;
        this.freshIds = freshIds;
    }

    int size() {
        return branches.size();
    }

    GroupId idOf(Fork fork) {
        GroupId id = reusable.get(fork);
        if (id == null) {
            Set<GroupId> ids = new HashSet<>();
            fork.branches().forEach(branch -> ids.add(idOf(branch)));
            id = freshIds.get();
            switches.addGroup(device, id, fork.type(), fork.buckets(this::idOf));
            reusable.put(fork, id);
            branches.put(id, ids);
        }
        use(id);
        return id;
    }

    /** Asks again for a group that a switch may have refused, in which case ONOS has dropped it. */
    void insist(Fork fork) {
        fork.branches().stream().distinct().forEach(this::insist);
        switches.addGroup(device, idOf(fork), fork.type(), fork.buckets(this::idOf));
    }

    /** Stops trusting that the switch has the groups. ONOS would put them back only at its next poll. */
    void distrust() {
        reusable.clear();
    }

    /** Removes the groups that no rule has used, now or since the previous call. */
    void removeIdle(Collection<GroupId> inUse) {
        inUse.forEach(this::use);
        List<GroupId> idle = new ArrayList<>(branches.keySet());
        idle.removeAll(recentlyUsed);
        for (int i = idle.size() - 1; i >= 0; i--) {
            switches.removeGroup(device, idle.get(i));
            branches.remove(idle.get(i));
        }
        reusable.values().retainAll(branches.keySet());
        recentlyUsed.clear();
    }

    /** Removes what an earlier run left in ONOS's store. */
    void removeStrays() {
        switches.storedGroups(device).stream()
                .filter(id -> !branches.containsKey(id))
                .forEach(id -> switches.removeGroup(device, id));
    }

    void removeAll() {
        recentlyUsed.clear();
        removeIdle(List.of());
    }

    private void use(GroupId id) {
        recentlyUsed.add(id);
        recentlyUsed.addAll(Objects.requireNonNull(branches.get(id)));
    }
}
