package org.pathwise.controller.openflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathwise.controller.openflow.FakeSwitch.DEVICE;
import static org.pathwise.controller.openflow.FakeSwitch.DPID;
import static org.pathwise.controller.openflow.FakeSwitch.OF;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.CompletedBatchOperation;
import org.onosproject.net.flow.DefaultFlowRule;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.FlowEntry;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.FlowRuleProviderService;
import org.onosproject.net.flow.oldbatch.FlowRuleBatchEntry;
import org.onosproject.net.flow.oldbatch.FlowRuleBatchOperation;
import org.pathwise.controller.Recorder;
import org.pathwise.controller.Wire;
import org.projectfloodlight.openflow.protocol.OFFlowModFailedCode;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFType;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.OFErrorCauseData;
import org.projectfloodlight.openflow.types.U64;

@SuppressWarnings("deprecation")
class FlowsTest {
    private final FakeSwitch sw = new FakeSwitch();
    private final Recorder<FlowRuleProviderService> core = new Recorder<>(FlowRuleProviderService.class);
    private final Flows flows = new Flows(sw.controller, provider -> core.fake);

    @Test
    void aBatchSucceedsOnlyWhenItsBarrierIsAnswered() {
        List<OFMessage> sent = add(rule(1), rule(2));
        assertThat(sent)
                .extracting(OFMessage::getType)
                .containsExactly(OFType.FLOW_MOD, OFType.FLOW_MOD, OFType.BARRIER_REQUEST);
        assertThat(outcomes()).isEmpty();

        flows.handleMessage(
                DPID, OF.buildBarrierReply().setXid(sent.get(2).getXid()).build());
        assertThat(outcomes()).singleElement().matches(CompletedBatchOperation::isSuccess);
    }

    @Test
    void aRefusalFailsTheRuleThatItQuotesAndNoOther() {
        OFMessage second = add(rule(1), rule(2)).get(1);
        flows.handleMessage(
                DPID,
                OF.errorMsgs()
                        .buildFlowModFailedErrorMsg()
                        .setXid(second.getXid())
                        .setCode(OFFlowModFailedCode.TABLE_FULL)
                        .setData(OFErrorCauseData.of(Arrays.copyOf(Wire.bytes(second), 64), OFVersion.OF_13))
                        .build());
        flows.handleMessage(DPID, OF.buildBarrierReply().setXid(second.getXid()).build());

        assertThat(outcomes().get(0).failedItems()).containsExactly(rule(2));
    }

    @Test
    void aBatchForAnAbsentSwitchFailsAtOnce() {
        sw.connected = false;
        add(rule(1));
        assertThat(outcomes().get(0).failedItems()).containsExactly(rule(1));
    }

    @Test
    void anyoneElsesPollCountsAsTheWholeTableLessWhatOnosCannotExpress() {
        var plain = OF.buildFlowStatsEntry().setCookie(U64.of(5)).setPriority(1).build();
        var tunnel = plain.createBuilder()
                .setMatch(OF.buildMatch()
                        .setExact(MatchField.TUNNEL_ID, U64.of(1))
                        .build())
                .build();
        flows.handleMessage(
                DPID,
                OF.buildFlowStatsReply()
                        .setXid(77)
                        .setEntries(List.of(tunnel, plain))
                        .build());

        List<FlowEntry> table = core.<List<FlowEntry>>take("pushFlowMetrics", 1).get(0);
        assertThat(table).extracting(entry -> entry.id().value()).containsExactly(5L);
    }

    private List<OFMessage> add(FlowRule... rules) {
        var entries = Arrays.stream(rules)
                .map(rule -> new FlowRuleBatchEntry(FlowRuleBatchEntry.FlowRuleOperation.ADD, rule));
        flows.executeBatch(new FlowRuleBatchOperation(entries.toList(), DEVICE, 1));
        return sw.received();
    }

    private List<CompletedBatchOperation> outcomes() {
        return core.take("batchOperationCompleted", 1);
    }

    private static FlowRule rule(int port) {
        return DefaultFlowRule.builder()
                .forDevice(DEVICE)
                .withCookie(port)
                .withPriority(1)
                .withSelector(DefaultTrafficSelector.builder()
                        .matchInPort(PortNumber.portNumber(port))
                        .build())
                .makePermanent()
                .build();
    }
}
