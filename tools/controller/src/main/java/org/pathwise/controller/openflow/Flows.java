package org.pathwise.controller.openflow;

import static org.pathwise.controller.codec.Values.device;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.CompletedBatchOperation;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.FlowRuleProvider;
import org.onosproject.net.flow.FlowRuleProviderService;
import org.onosproject.net.flow.oldbatch.FlowRuleBatchEntry;
import org.onosproject.net.flow.oldbatch.FlowRuleBatchOperation;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowEventListener;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.pathwise.controller.codec.FlowMods;
import org.projectfloodlight.openflow.protocol.OFBarrierReply;
import org.projectfloodlight.openflow.protocol.OFErrorMsg;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowMod;
import org.projectfloodlight.openflow.protocol.OFFlowRemoved;
import org.projectfloodlight.openflow.protocol.OFFlowStatsReply;
import org.projectfloodlight.openflow.protocol.OFMessage;

/** Sends flow rules to switches, and reports each batch's fate and each switch's tables. */
@SuppressWarnings("deprecation") // The provider interface still speaks in the old batch types.
public final class Flows extends OpenFlowProvider implements FlowRuleProvider, OpenFlowEventListener {
    private static final int BARRIER_TIMEOUT_SECONDS = 10;
    private static final int COOKIE_OFFSET = 8;

    private record Batch(List<FlowRule> rules, Set<FlowRule> failed, CompletableFuture<Boolean> answered) {}

    private final FlowRuleProviderService core;
    private final Map<Long, Batch> batchesByXid = new ConcurrentHashMap<>();

    public Flows(OpenFlowController controller, Function<FlowRuleProvider, FlowRuleProviderService> registration) {
        super(controller);
        core = registration.apply(this);
    }

    @Override
    public void applyFlowRule(FlowRule... rules) {
        send(FlowRuleBatchEntry.FlowRuleOperation.ADD, rules);
    }

    @Override
    public void removeFlowRule(FlowRule... rules) {
        send(FlowRuleBatchEntry.FlowRuleOperation.REMOVE, rules);
    }

    /** The rules and their barrier share one xid, which makes ONOS deliver their errors before the barrier's reply. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The outcome goes to ONOS.
    public void executeBatch(FlowRuleBatchOperation operation) {
        long xid = Xids.next();
        List<FlowRule> rules = operation.getOperations().stream()
                .map(FlowRuleBatchEntry::target)
                .toList();
        Batch batch = new Batch(rules, ConcurrentHashMap.newKeySet(), new CompletableFuture<>());
        batchesByXid.put(xid, batch);
        batch.answered()
                .completeOnTimeout(false, BARRIER_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .thenAccept(answered -> {
                    batchesByXid.remove(xid);
                    Set<FlowRule> failed = Set.copyOf(answered ? batch.failed() : rules);
                    core.batchOperationCompleted(
                            operation.id(),
                            new CompletedBatchOperation(failed.isEmpty(), failed, operation.deviceId()));
                });

        OpenFlowSwitch sw = connection(operation.deviceId());
        if (sw == null) {
            batch.answered().complete(false);
            return;
        }
        List<OFMessage> messages = new ArrayList<>();
        for (FlowRuleBatchEntry entry : operation.getOperations()) {
            try {
                messages.add(encode(sw.factory(), entry.operator(), entry.target(), xid));
            } catch (UnsupportedOperationException e) {
                log.warn("{} in {}", e.getMessage(), entry.target());
                batch.failed().add(entry.target());
            }
        }
        messages.add(sw.factory().buildBarrierRequest().setXid(xid).build());
        sw.sendMsg(messages);
    }

    @Override
    public void handleMessage(Dpid dpid, OFMessage message) {
        if (message instanceof OFFlowStatsReply reply) {
            DeviceId device = device(dpid);
            core.pushFlowMetrics(device, decodeAll(reply.getEntries(), flow -> FlowMods.entry(device, flow)));
        } else if (message instanceof OFFlowRemoved removed) {
            decodeAll(List.of(removed), flow -> FlowMods.entry(device(dpid), flow))
                    .forEach(core::flowRemoved);
        }
        Batch batch = batchesByXid.get(message.getXid());
        if (batch != null && message instanceof OFErrorMsg error) {
            batch.failed().addAll(refused(batch.rules(), error));
        } else if (batch != null && message instanceof OFBarrierReply) {
            batch.answered().complete(true);
        }
    }

    private void send(FlowRuleBatchEntry.FlowRuleOperation operator, FlowRule... rules) {
        for (FlowRule rule : rules) {
            OpenFlowSwitch sw = connection(rule.deviceId());
            if (sw != null) {
                sw.sendMsg(encode(sw.factory(), operator, rule, Xids.next()));
            }
        }
    }

    private static OFFlowMod encode(
            OFFactory factory, FlowRuleBatchEntry.FlowRuleOperation operator, FlowRule rule, long xid) {
        return switch (operator) {
            case ADD -> FlowMods.add(factory, rule, xid);
            case MODIFY -> FlowMods.modify(factory, rule, xid);
            case REMOVE -> FlowMods.delete(factory, rule, xid);
        };
    }

    /** An error quotes the start of the refused message, which holds the cookie; without it, any rule may be meant. */
    private static List<FlowRule> refused(List<FlowRule> rules, OFErrorMsg error) {
        byte[] quoted = error.getData().getData();
        if (quoted.length < COOKIE_OFFSET + Long.BYTES) {
            return rules;
        }
        long cookie = ByteBuffer.wrap(quoted).getLong(COOKIE_OFFSET);
        return rules.stream().filter(rule -> rule.id().value() == cookie).toList();
    }
}
