package org.pathwise.controller.codec;

import java.util.List;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.group.DefaultGroup;
import org.onosproject.net.group.DefaultGroupBucket;
import org.onosproject.net.group.GroupBucket;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;
import org.onosproject.net.group.GroupOperation;
import org.projectfloodlight.openflow.protocol.OFBucket;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFGroupDescStatsEntry;
import org.projectfloodlight.openflow.protocol.OFGroupMod;
import org.projectfloodlight.openflow.protocol.OFGroupType;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFPort;

/** Converts between ONOS's groups and OpenFlow's group messages. */
public final class GroupMods {
    private GroupMods() {}

    public static OFGroupMod encode(OFFactory factory, GroupOperation operation, long xid) {
        OFGroupMod.Builder message =
                switch (operation.opType()) {
                    case ADD -> factory.buildGroupAdd().setBuckets(buckets(factory, operation));
                    case MODIFY -> factory.buildGroupModify().setBuckets(buckets(factory, operation));
                    case DELETE -> factory.buildGroupDelete();
                };
        OFGroupType type =
                switch (operation.groupType()) {
                    case ALL, CLONE -> OFGroupType.ALL;
                    case SELECT -> OFGroupType.SELECT;
                    case INDIRECT -> OFGroupType.INDIRECT;
                    case FAILOVER -> OFGroupType.FF;
                };
        return message.setXid(xid)
                .setGroup(OFGroup.of(operation.groupId().id()))
                .setGroupType(type)
                .build();
    }

    public static DefaultGroup decode(DeviceId device, OFGroupDescStatsEntry group) {
        GroupDescription.Type type =
                switch (group.getGroupType()) {
                    case ALL -> GroupDescription.Type.ALL;
                    case SELECT -> GroupDescription.Type.SELECT;
                    case INDIRECT -> GroupDescription.Type.INDIRECT;
                    case FF -> GroupDescription.Type.FAILOVER;
                };
        List<GroupBucket> buckets =
                group.getBuckets().stream().map(bucket -> bucket(type, bucket)).toList();
        return new DefaultGroup(
                new GroupId(group.getGroup().getGroupNumber()), device, type, new GroupBuckets(buckets));
    }

    private static List<OFBucket> buckets(OFFactory factory, GroupOperation operation) {
        boolean weighted = operation.groupType() == GroupDescription.Type.SELECT;
        return operation.buckets().buckets().stream()
                .map(bucket -> factory.buildBucket()
                        .setActions(Actions.encode(factory, bucket.treatment().allInstructions()))
                        .setWeight(weighted ? Short.toUnsignedInt(bucket.weight()) : 0)
                        .setWatchPort(bucket.watchPort() == null ? OFPort.ANY : Values.port(bucket.watchPort()))
                        .setWatchGroup(
                                bucket.watchGroup() == null
                                        ? OFGroup.ANY
                                        : OFGroup.of(bucket.watchGroup().id()))
                        .build())
                .toList();
    }

    private static GroupBucket bucket(GroupDescription.Type type, OFBucket bucket) {
        TrafficTreatment.Builder actions = DefaultTrafficTreatment.builder();
        Actions.decode(bucket.getActions(), actions);
        return switch (type) {
            case ALL, CLONE -> DefaultGroupBucket.createAllGroupBucket(actions.build());
            case INDIRECT -> DefaultGroupBucket.createIndirectGroupBucket(actions.build());
            // ONOS has no bucket of weight 0.
            case SELECT ->
                DefaultGroupBucket.createSelectGroupBucket(actions.build(), (short) Math.max(1, bucket.getWeight()));
            case FAILOVER ->
                DefaultGroupBucket.createFailoverGroupBucket(
                        actions.build(),
                        Values.port(bucket.getWatchPort()),
                        new GroupId(bucket.getWatchGroup().getGroupNumber()));
        };
    }
}
