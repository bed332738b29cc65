package org.pathwise.controller.codec;

import com.google.common.base.Enums;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.DefaultFlowEntry;
import org.onosproject.net.flow.DefaultFlowRule;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.FlowEntry;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.IndexTableId;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.flow.instructions.Instructions;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowMod;
import org.projectfloodlight.openflow.protocol.OFFlowModFlags;
import org.projectfloodlight.openflow.protocol.OFFlowRemoved;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.instruction.OFInstruction;
import org.projectfloodlight.openflow.protocol.instruction.OFInstructionApplyActions;
import org.projectfloodlight.openflow.protocol.instruction.OFInstructionGotoTable;
import org.projectfloodlight.openflow.protocol.instruction.OFInstructionWriteActions;
import org.projectfloodlight.openflow.protocol.instruction.OFInstructionWriteMetadata;
import org.projectfloodlight.openflow.protocol.instruction.OFInstructions;
import org.projectfloodlight.openflow.protocol.match.Match;
import org.projectfloodlight.openflow.types.OFBufferId;
import org.projectfloodlight.openflow.types.TableId;
import org.projectfloodlight.openflow.types.U64;

/** Converts between ONOS's flow rules and OpenFlow's flow messages. A rule's id travels as the cookie. */
public final class FlowMods {
    private FlowMods() {}

    /** ONOS times idle rules out itself, from their counters, so the switch is told only of a hard timeout. */
    public static OFFlowMod add(OFFactory factory, FlowRule rule, long xid) {
        return locate(factory.buildFlowAdd(), factory, rule, xid)
                .setHardTimeout(rule.hardTimeout())
                .setFlags(Set.of(OFFlowModFlags.SEND_FLOW_REM))
                .setInstructions(instructions(factory, rule.treatment()))
                .build();
    }

    public static OFFlowMod modify(OFFactory factory, FlowRule rule, long xid) {
        return locate(factory.buildFlowModifyStrict(), factory, rule, xid)
                .setInstructions(instructions(factory, rule.treatment()))
                .build();
    }

    public static OFFlowMod delete(OFFactory factory, FlowRule rule, long xid) {
        return locate(factory.buildFlowDeleteStrict(), factory, rule, xid).build();
    }

    public static FlowEntry entry(DeviceId device, OFFlowStatsEntry flow) {
        FlowRule rule = rule(device, flow.getTableId(), flow.getPriority(), flow.getMatch(), flow.getCookie())
                .withTreatment(treatment(flow.getInstructions()))
                .build();
        return new DefaultFlowEntry(
                rule,
                FlowEntry.FlowEntryState.ADDED,
                TimeUnit.SECONDS.toNanos(flow.getDurationSec()) + flow.getDurationNsec(),
                TimeUnit.NANOSECONDS,
                flow.getPacketCount().getValue(),
                flow.getByteCount().getValue());
    }

    public static FlowEntry entry(DeviceId device, OFFlowRemoved flow) {
        FlowRule rule = rule(device, flow.getTableId(), flow.getPriority(), flow.getMatch(), flow.getCookie())
                .withReason(Enums.getIfPresent(
                                FlowRule.FlowRemoveReason.class,
                                flow.getReason().name())
                        .or(FlowRule.FlowRemoveReason.NO_REASON))
                .build();
        return new DefaultFlowEntry(
                rule,
                FlowEntry.FlowEntryState.REMOVED,
                flow.getDurationSec(),
                flow.getPacketCount().getValue(),
                flow.getByteCount().getValue());
    }

    private static OFFlowMod.Builder locate(OFFlowMod.Builder message, OFFactory factory, FlowRule rule, long xid) {
        return message.setXid(xid)
                .setCookie(U64.of(rule.id().value()))
                .setTableId(TableId.of(((IndexTableId) rule.table()).id()))
                .setPriority(rule.priority())
                .setMatch(Matches.encode(factory, rule.selector()))
                .setBufferId(OFBufferId.NO_BUFFER);
    }

    private static FlowRule.Builder rule(DeviceId device, TableId table, int priority, Match match, U64 cookie) {
        return DefaultFlowRule.builder()
                .forDevice(device)
                .forTable(table.getValue())
                .withPriority(priority)
                .withSelector(Matches.decode(match))
                .withCookie(cookie.getValue())
                .makePermanent();
    }

    private static List<OFInstruction> instructions(OFFactory factory, TrafficTreatment treatment) {
        if (!treatment.meters().isEmpty()) {
            throw Actions.unsupported(treatment.meters());
        }
        OFInstructions make = factory.instructions();
        List<OFInstruction> instructions = new ArrayList<>();
        var immediate = Actions.encode(factory, treatment.immediate());
        if (!immediate.isEmpty()) {
            instructions.add(make.applyActions(immediate));
        }
        if (treatment.clearedDeferred()) {
            instructions.add(make.clearActions());
        }
        if (!treatment.deferred().isEmpty()) {
            instructions.add(make.writeActions(Actions.encode(factory, treatment.deferred())));
        }
        Instructions.MetadataInstruction metadata = treatment.writeMetadata();
        if (metadata != null) {
            instructions.add(make.writeMetadata(U64.of(metadata.metadata()), U64.of(metadata.metadataMask())));
        }
        if (treatment.tableTransition() != null) {
            instructions.add(
                    make.gotoTable(TableId.of(treatment.tableTransition().tableId())));
        }
        return instructions;
    }

    private static TrafficTreatment treatment(List<OFInstruction> instructions) {
        TrafficTreatment.Builder treatment = DefaultTrafficTreatment.builder();
        for (OFInstruction i : instructions) {
            switch (i.getType()) {
                case APPLY_ACTIONS ->
                    Actions.decode(((OFInstructionApplyActions) i).getActions(), treatment.immediate());
                case WRITE_ACTIONS ->
                    Actions.decode(((OFInstructionWriteActions) i).getActions(), treatment.deferred());
                case CLEAR_ACTIONS -> treatment.wipeDeferred();
                case GOTO_TABLE ->
                    treatment.transition(
                            (int) ((OFInstructionGotoTable) i).getTableId().getValue());
                case WRITE_METADATA ->
                    treatment.writeMetadata(
                            ((OFInstructionWriteMetadata) i).getMetadata().getValue(),
                            ((OFInstructionWriteMetadata) i).getMetadataMask().getValue());
                default -> throw Actions.unsupported(i);
            }
        }
        return treatment.build();
    }
}
