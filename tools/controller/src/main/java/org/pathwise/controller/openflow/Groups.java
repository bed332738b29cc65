package org.pathwise.controller.openflow;

import static org.pathwise.controller.codec.Values.device;

import com.google.common.base.Enums;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.onosproject.net.DeviceId;
import org.onosproject.net.group.DefaultGroup;
import org.onosproject.net.group.Group;
import org.onosproject.net.group.GroupBucket;
import org.onosproject.net.group.GroupOperation;
import org.onosproject.net.group.GroupOperation.GroupMsgErrorCode;
import org.onosproject.net.group.GroupOperations;
import org.onosproject.net.group.GroupProvider;
import org.onosproject.net.group.GroupProviderService;
import org.onosproject.net.group.StoredGroupBucketEntry;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowEventListener;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.pathwise.controller.codec.GroupMods;
import org.projectfloodlight.openflow.protocol.OFBucketCounter;
import org.projectfloodlight.openflow.protocol.OFErrorMsg;
import org.projectfloodlight.openflow.protocol.OFGroupDescStatsReply;
import org.projectfloodlight.openflow.protocol.OFGroupStatsEntry;
import org.projectfloodlight.openflow.protocol.OFGroupStatsReply;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.errormsg.OFGroupModFailedErrorMsg;
import org.projectfloodlight.openflow.types.OFGroup;

/** Sends groups to switches, and reports refusals and each switch's groups. */
public final class Groups extends OpenFlowProvider implements GroupProvider, OpenFlowEventListener {
    private static final int REPLY_TIMEOUT_SECONDS = 10;

    private final GroupProviderService core;
    /** Success has no reply, so an operation is remembered for as long as its refusal could come. */
    private final Cache<Long, GroupOperation> operationsByXid = awaitingReply();
    /** Descriptions and counters are asked for under one xid, and arrive in either order. */
    private final Cache<Long, OFMessage> firstRepliesByXid = awaitingReply();

    public Groups(OpenFlowController controller, Function<GroupProvider, GroupProviderService> registration) {
        super(controller);
        core = registration.apply(this);
    }

    @Override
    public void performGroupOperation(DeviceId device, GroupOperations operations) {
        OpenFlowSwitch sw = connection(device);
        if (sw == null) {
            return;
        }
        for (GroupOperation operation : operations.operations()) {
            long xid = Xids.next();
            operationsByXid.put(xid, operation);
            try {
                sw.sendMsg(GroupMods.encode(sw.factory(), operation, xid));
            } catch (UnsupportedOperationException e) {
                log.warn("{} in group {} of {}", e.getMessage(), operation.groupId(), device);
                fail(device, operation, GroupMsgErrorCode.BAD_BUCKET);
            }
        }
    }

    @Override
    public void handleMessage(Dpid dpid, OFMessage message) {
        if (message instanceof OFErrorMsg error) {
            GroupOperation operation = operationsByXid.asMap().remove(error.getXid());
            if (operation != null) {
                fail(device(dpid), operation, code(error));
            }
        } else if (message instanceof OFGroupDescStatsReply descriptions
                && partnerOf(message) instanceof OFGroupStatsReply counters) {
            report(device(dpid), descriptions, counters);
        } else if (message instanceof OFGroupStatsReply counters
                && partnerOf(message) instanceof OFGroupDescStatsReply descriptions) {
            report(device(dpid), descriptions, counters);
        }
    }

    private @Nullable OFMessage partnerOf(OFMessage reply) {
        OFMessage partner = firstRepliesByXid.asMap().putIfAbsent(reply.getXid(), reply);
        if (partner != null) {
            firstRepliesByXid.invalidate(reply.getXid());
        }
        return partner;
    }

    private void report(DeviceId device, OFGroupDescStatsReply descriptions, OFGroupStatsReply counters) {
        Map<OFGroup, OFGroupStatsEntry> countersByGroup = new HashMap<>();
        counters.getEntries().forEach(entry -> countersByGroup.put(entry.getGroup(), entry));
        List<Group> groups = decodeAll(descriptions.getEntries(), description -> {
            DefaultGroup group = GroupMods.decode(device, description);
            OFGroupStatsEntry entry = countersByGroup.get(description.getGroup());
            if (entry != null) {
                count(group, entry);
            }
            return group;
        });
        core.pushGroupMetrics(device, groups);
    }

    private static void count(DefaultGroup group, OFGroupStatsEntry counters) {
        group.setLife(counters.getDurationSec());
        group.setPackets(counters.getPacketCount().getValue());
        group.setBytes(counters.getByteCount().getValue());
        group.setReferenceCount(counters.getRefCount());
        List<GroupBucket> buckets = group.buckets().buckets();
        for (int i = 0; i < Math.min(buckets.size(), counters.getBucketStats().size()); i++) {
            OFBucketCounter counter = counters.getBucketStats().get(i);
            StoredGroupBucketEntry bucket = (StoredGroupBucketEntry) buckets.get(i);
            bucket.setPackets(counter.getPacketCount().getValue());
            bucket.setBytes(counter.getByteCount().getValue());
        }
    }

    private void fail(DeviceId device, GroupOperation operation, GroupMsgErrorCode code) {
        core.groupOperationFailed(device, GroupOperation.createFailedGroupOperation(operation, code));
    }

    private static GroupMsgErrorCode code(OFErrorMsg error) {
        String name = error instanceof OFGroupModFailedErrorMsg failure
                ? failure.getCode().name()
                : "";
        return Enums.getIfPresent(GroupMsgErrorCode.class, name).or(GroupMsgErrorCode.BAD_BUCKET);
    }

    private static <V> Cache<Long, V> awaitingReply() {
        return CacheBuilder.newBuilder()
                .expireAfterWrite(REPLY_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .build();
    }
}
