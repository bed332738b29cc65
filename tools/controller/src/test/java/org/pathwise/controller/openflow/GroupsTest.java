package org.pathwise.controller.openflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.controller.openflow.FakeSwitch.DEVICE;
import static org.pathwise.controller.openflow.FakeSwitch.DPID;
import static org.pathwise.controller.openflow.FakeSwitch.OF;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.onosproject.core.GroupId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.group.DefaultGroupBucket;
import org.onosproject.net.group.Group;
import org.onosproject.net.group.GroupBucket;
import org.onosproject.net.group.GroupBuckets;
import org.onosproject.net.group.GroupDescription;
import org.onosproject.net.group.GroupOperation;
import org.onosproject.net.group.GroupOperations;
import org.onosproject.net.group.GroupProviderService;
import org.pathwise.controller.Recorder;
import org.projectfloodlight.openflow.protocol.OFBucket;
import org.projectfloodlight.openflow.protocol.OFGroupMod;
import org.projectfloodlight.openflow.protocol.OFGroupModFailedCode;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.U64;

class GroupsTest {
    private static final GroupId ID = new GroupId(7);
    private static final PortNumber PORT = PortNumber.portNumber(2);
    private static final TrafficTreatment OUT =
            DefaultTrafficTreatment.builder().setOutput(PORT).build();

    private final FakeSwitch sw = new FakeSwitch();
    private final Recorder<GroupProviderService> core = new Recorder<>(GroupProviderService.class);
    private final Groups groups = new Groups(sw.controller, provider -> core.fake);

    @Test
    void onlySelectBucketsWeighAndOnlyFailoverBucketsWatch() {
        OFBucket select = add(GroupDescription.Type.SELECT, DefaultGroupBucket.createSelectGroupBucket(OUT, (short) 9))
                .getBuckets()
                .get(0);
        OFBucket failover = add(
                        GroupDescription.Type.FAILOVER, DefaultGroupBucket.createFailoverGroupBucket(OUT, PORT, null))
                .getBuckets()
                .get(0);

        assertThat(List.of(select.getWeight(), failover.getWeight())).containsExactly(9, 0);
        assertThat(List.of(select.getWatchPort(), failover.getWatchPort())).containsExactly(OFPort.ANY, OFPort.of(2));
    }

    @Test
    void aRefusalNamesItsGroupAndCause() {
        long xid = add(GroupDescription.Type.ALL, DefaultGroupBucket.createAllGroupBucket(OUT))
                .getXid();
        groups.handleMessage(
                DPID,
                OF.errorMsgs()
                        .buildGroupModFailedErrorMsg()
                        .setXid(xid)
                        .setCode(OFGroupModFailedCode.GROUP_EXISTS)
                        .build());

        GroupOperation failed =
                core.<GroupOperation>take("groupOperationFailed", 1).get(0);
        assertThat(failed.groupId()).isEqualTo(ID);
        assertThat(failed.failureCode()).isEqualTo(GroupOperation.GroupMsgErrorCode.GROUP_EXISTS);
    }

    @Test
    void descriptionsAndCountersMakeOneReportInEitherOrder() {
        GroupBucket bucket = DefaultGroupBucket.createFailoverGroupBucket(OUT, PORT, null);
        OFGroupMod added = add(GroupDescription.Type.FAILOVER, bucket);
        var description = OF.buildGroupDescStatsEntry()
                .setGroup(added.getGroup())
                .setGroupType(added.getGroupType())
                .setBuckets(added.getBuckets());
        var counter = OF.buildGroupStatsEntry().setGroup(added.getGroup()).setPacketCount(U64.of(4));
        OFMessage descriptions = OF.buildGroupDescStatsReply()
                .setXid(1)
                .setEntries(List.of(description.build()))
                .build();
        OFMessage counters = OF.buildGroupStatsReply()
                .setXid(1)
                .setEntries(List.of(counter.build()))
                .build();

        List.of(descriptions, counters, counters, descriptions).forEach(reply -> groups.handleMessage(DPID, reply));

        assertThat(core.<List<Group>>take("pushGroupMetrics", 1)).hasSize(2).allSatisfy(report -> {
            assertThat(report.get(0).packets()).isEqualTo(4);
            assertThat(report.get(0).buckets().buckets()).containsExactly(bucket);
        });
    }

    private OFGroupMod add(GroupDescription.Type type, GroupBucket bucket) {
        GroupOperation operation = GroupOperation.createAddGroupOperation(ID, type, new GroupBuckets(List.of(bucket)));
        groups.performGroupOperation(DEVICE, new GroupOperations(List.of(operation)));
        return (OFGroupMod) sw.received().get(0);
    }
}
