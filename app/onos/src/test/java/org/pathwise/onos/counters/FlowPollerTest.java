package org.pathwise.onos.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.onlab.packet.MacAddress;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Cabling;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.network.FlowCounter;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.telemetry.Sampling;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.protocol.match.Match;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.EthType;
import org.projectfloodlight.openflow.types.IpProtocol;
import org.projectfloodlight.openflow.types.OFMetadata;
import org.projectfloodlight.openflow.types.TableId;
import org.projectfloodlight.openflow.types.U64;

class FlowPollerTest {
    private static final OFFactory FACTORY = OFFactories.getFactory(OFVersion.OF_13);
    private static final DeviceId FIRST = Cabling.device(0);
    private static final DeviceId LAST = Cabling.device(2);

    private final List<DeviceId> asked = new ArrayList<>();
    private final FlowPoller poller = new FlowPoller(asked::add);
    private final Fabric fabric;
    private final Endpoints hosts;

    FlowPollerTest() {
        Cabling cabling = new Cabling();
        cabling.addCable(0, 1);
        cabling.addCable(1, 2);
        Endpoint one = new Endpoint(5, MacAddress.valueOf(1), cabling.addPort(0));
        Endpoint two = new Endpoint(6, MacAddress.valueOf(2), cabling.addPort(2));
        hosts = new Endpoints(Map.of(one.mac(), one, two.mac(), two), Map.of());
        fabric = cabling.fabric(0);
    }

    @Test
    void aRoundAsksTheSwitchesWithHostsAndCountsOnceAllHaveAnswered() {
        poll(7);
        assertThat(asked).containsExactlyInAnyOrder(FIRST, LAST);
        Match.Builder tcp = fromHost().setExact(MatchField.ETH_TYPE, EthType.IPv4);
        poller.answered(
                FIRST,
                List.of(
                        towardLast(3000),
                        rule(Tables.SOURCES, fromHost(), 1000),
                        rule(Tables.SOURCES, tcp.setExact(MatchField.IP_PROTO, IpProtocol.TCP), 2000)));
        assertThat(poll(7.1).flows()).isEmpty();

        poller.answered(LAST, List.of());
        Snapshot snapshot = poll(7.2);
        assertThat(snapshot.flowsSampledSeconds()).isEqualTo(7);
        assertThat(snapshot.flows())
                .extracting(
                        FlowCounter::source,
                        FlowCounter::ingress,
                        FlowCounter::destination,
                        FlowCounter::bytes,
                        FlowCounter::mostlyTcp)
                .containsExactly(tuple(5, 0, 2, 3000L, true));
    }

    @Test
    void aSwitchThatDoesNotAnswerHoldsUpOneRoundAndIsNotAskedAgain() {
        poll(0);
        poller.answered(FIRST, List.of(towardLast(3000)));
        asked.clear();
        assertThat(poll(1.1).flows()).hasSize(1);
        assertThat(asked).containsExactly(FIRST);
    }

    @Test
    void largeTablesAreReadLessOften() {
        poll(0);
        poller.answered(FIRST, Collections.nCopies((int) (2 * Sampling.MAX_RULES_PER_SECOND), towardLast(0)));
        poller.answered(LAST, List.of());
        asked.clear();
        poll(1.9);
        assertThat(asked).isEmpty();
        poll(2);
        assertThat(asked).hasSize(2);
    }

    private Snapshot poll(double seconds) {
        return poller.poll(Snapshot.of(fabric.network(), link -> LinkState.DOWN), fabric, hosts, seconds);
    }

    private static OFFlowStatsEntry towardLast(long bytes) {
        return rule(
                Tables.COUNTERS, fromHost().setExact(MatchField.METADATA, OFMetadata.ofRaw(Tables.label(LAST))), bytes);
    }

    private static Match.Builder fromHost() {
        return FACTORY.buildMatch().setExact(MatchField.ETH_SRC, org.projectfloodlight.openflow.types.MacAddress.of(1));
    }

    private static OFFlowStatsEntry rule(int table, Match.Builder match, long bytes) {
        return FACTORY.buildFlowStatsEntry()
                .setTableId(TableId.of(table))
                .setMatch(match.build())
                .setByteCount(U64.of(bytes))
                .setPacketCount(U64.of(bytes / 1000))
                .build();
    }
}
