package org.pathwise.onos.control;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.IndexTableId;
import org.onosproject.net.flow.criteria.Criterion;
import org.onosproject.net.flow.criteria.EthCriterion;
import org.onosproject.net.flow.criteria.MetadataCriterion;
import org.pathwise.onos.cluster.SwitchChannels;
import org.pathwise.onos.takeover.UnknownRules;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.protocol.match.Match;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.MacAddress;
import org.projectfloodlight.openflow.types.OFMetadata;
import org.projectfloodlight.openflow.types.TableId;
import org.projectfloodlight.openflow.types.U64;

/** Modelled tables as OpenFlow shows them. */
final class ModelledDumps implements SwitchChannels, UnknownRules {
    private static final OFFactory FACTORY = OFFactories.getFactory(OFVersion.OF_13);

    private final ModelledTables tables;
    private BiConsumer<DeviceId, OFMessage> listener;

    ModelledDumps(ModelledTables tables) {
        this.tables = tables;
    }

    @Override
    public void send(DeviceId device, Function<OFFactory, List<OFMessage>> messages) {
        listener.accept(
                device,
                FACTORY.buildFlowStatsReply()
                        .setXid(messages.apply(FACTORY).get(0).getXid())
                        .setEntries(tables.rules(device).stream()
                                .map(ModelledDumps::entry)
                                .collect(Collectors.toList()))
                        .build());
    }

    @Override
    public void addListener(BiConsumer<DeviceId, OFMessage> added) {
        listener = added;
    }

    @Override
    public void removeListener(BiConsumer<DeviceId, OFMessage> removed) {
        listener = null;
    }

    @Override
    public List<OFFlowStatsEntry> among(DeviceId device, List<OFFlowStatsEntry> rules) {
        Set<U64> known =
                tables.storedRules(device).stream().map(ModelledDumps::cookie).collect(Collectors.toSet());
        return rules.stream().filter(rule -> !known.contains(rule.getCookie())).collect(Collectors.toList());
    }

    @Override
    public boolean isOurs(OFFlowStatsEntry rule) {
        return true;
    }

    @Override
    public void delete(DeviceId device, List<OFFlowStatsEntry> rules) {
        Set<U64> cookies = rules.stream().map(OFFlowStatsEntry::getCookie).collect(Collectors.toSet());
        List.copyOf(tables.rules(device)).stream()
                .filter(rule -> cookies.contains(cookie(rule)))
                .forEach(tables::delete);
    }

    private static OFFlowStatsEntry entry(FlowRule rule) {
        Match.Builder match = FACTORY.buildMatch();
        for (Criterion criterion : rule.selector().criteria()) {
            if (criterion instanceof MetadataCriterion) {
                match.setExact(MatchField.METADATA, OFMetadata.ofRaw(((MetadataCriterion) criterion).metadata()));
            } else if (criterion.type() == Criterion.Type.ETH_SRC) {
                match.setExact(
                        MatchField.ETH_SRC,
                        MacAddress.of(((EthCriterion) criterion).mac().toLong()));
            }
        }
        return FACTORY.buildFlowStatsEntry()
                .setCookie(cookie(rule))
                .setTableId(TableId.of(((IndexTableId) rule.table()).id()))
                .setMatch(match.build())
                .build();
    }

    private static U64 cookie(FlowRule rule) {
        return U64.ofRaw(rule.id().value());
    }
}
