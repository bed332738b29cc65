package org.pathwise.onos.takeover;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.onosproject.core.ApplicationId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowRuleService;
import org.pathwise.onos.cluster.SwitchChannels;
import org.pathwise.onos.install.StoreWatch;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.types.OFBufferId;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.U64;

/** Tells rules by their cookies, and deletes over OpenFlow, since ONOS removes only what its store holds. */
public final class OnosUnknownRules implements UnknownRules {
    private final List<ApplicationId> owners;
    private final FlowRuleService store;
    private final SwitchChannels channels;
    private final RuleRetention retention;

    public OnosUnknownRules(
            List<ApplicationId> owners, FlowRuleService store, SwitchChannels channels, RuleRetention retention) {
        this.owners = owners;
        this.store = store;
        this.channels = channels;
        this.retention = retention;
    }

    @Override
    public List<OFFlowStatsEntry> among(DeviceId device, List<OFFlowStatsEntry> rules) {
        Set<Long> known = new HashSet<>();
        store.getFlowEntries(device).forEach(entry -> known.add(entry.id().value()));
        boolean keepOthers = retention.isOperatorsWish();
        return rules.stream()
                .filter(rule -> !known.contains(rule.getCookie().getValue()))
                .filter(rule -> !keepOthers || isOurs(rule))
                .collect(Collectors.toList());
    }

    @Override
    public boolean isOurs(OFFlowStatsEntry rule) {
        return owners.stream().anyMatch(owner -> StoreWatch.owns(owner, rule.getCookie()));
    }

    @Override
    public void delete(DeviceId device, List<OFFlowStatsEntry> rules) {
        if (!rules.isEmpty()) {
            channels.send(
                    device,
                    factory ->
                            rules.stream().map(rule -> deletion(factory, rule)).collect(Collectors.toList()));
        }
    }

    private static OFMessage deletion(OFFactory factory, OFFlowStatsEntry rule) {
        return factory.buildFlowDeleteStrict()
                .setTableId(rule.getTableId())
                .setPriority(rule.getPriority())
                .setMatch(rule.getMatch())
                .setCookie(rule.getCookie())
                .setCookieMask(U64.NO_MASK)
                .setBufferId(OFBufferId.NO_BUFFER)
                .setOutPort(OFPort.ANY)
                .setOutGroup(OFGroup.ANY)
                .build();
    }
}
