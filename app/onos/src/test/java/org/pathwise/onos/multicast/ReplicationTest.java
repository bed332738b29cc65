package org.pathwise.onos.multicast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.onlab.packet.IGMPMembership.ALLOW_NEW_SOURCES;
import static org.onlab.packet.IGMPMembership.BLOCK_OLD_SOURCES;
import static org.onlab.packet.IGMPMembership.CHANGE_TO_EXCLUDE_MODE;
import static org.onlab.packet.IGMPMembership.CHANGE_TO_INCLUDE_MODE;
import static org.pathwise.onos.multicast.Frames.V2_LEAVE;
import static org.pathwise.onos.multicast.Frames.V2_REPORT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.onlab.packet.Ethernet;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.criteria.Criterion;
import org.onosproject.net.flow.instructions.Instruction;
import org.onosproject.net.flow.instructions.Instructions.GroupInstruction;
import org.onosproject.net.flow.instructions.Instructions.OutputInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModEtherInstruction;
import org.pathwise.onos.control.ModelledTables;
import org.pathwise.onos.fabric.Cabling;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.network.LinkState;

/** Walks packets through modelled switches, on a ring of 8 with chords and one host on each. */
class ReplicationTest {
    private static final String GROUP = "239.1.1.1";
    private static final String SOURCE = "10.0.0.1";
    private static final String OTHER_SOURCE = "10.0.0.2";
    private static final MacAddress GROUP_MAC = MacAddress.valueOf("01:00:5e:01:01:01");

    private final SplittableRandom random = new SplittableRandom(1);
    private final Cabling cabling = new Cabling();
    private final ModelledTables tables = new ModelledTables(1);
    private final List<ConnectPoint> hosts = new ArrayList<>();
    private final List<Map.Entry<ConnectPoint, byte[]>> sent = new ArrayList<>();
    private final double[] queuesMs = new double[24];
    private final Installer installer =
            new Installer(tables, Tables.FIRST_MULTICAST_GROUP, Duration.ofSeconds(10), random.split());
    private long packetCount;
    private final Replication replication = new Replication(
            installer,
            new GroupRequests(new HashMap<>(), () -> {}),
            this::linkStates,
            (port, frame) -> sent.add(Map.entry(port, frame)),
            stream -> packetCount,
            1);
    private GroupState state;
    private double seconds;

    @BeforeEach
    void buildNetwork() throws InterruptedException {
        for (int node = 0; node < 8; node++) {
            cabling.addCable(node, (node + 1) % 8);
            hosts.add(cabling.addPort(node));
        }
        IntStream.range(0, 4).forEach(node -> cabling.addCable(node, node + 3));
        step(0);
        step(10);
        step(1, Frames.data(hosts.get(0), SOURCE, GROUP), Frames.data(hosts.get(1), OTHER_SOURCE, GROUP));
    }

    @Test
    void afterEverySingleChangeOfAMovingTreeEachMemberGetsOneCopy() throws InterruptedException {
        step(1, join(2), join(4), join(5), join(7));
        List<List<Integer>> seen = new ArrayList<>();
        tables.afterEachChange = () -> seen.add(receivers(0, SOURCE));

        for (int step = 0; step < 100; step++) {
            queuesMs[random.nextInt(queuesMs.length)] = random.nextInt(3) * 100;
            step(0.5);
        }

        assertThat(seen).hasSizeGreaterThan(200).containsOnly(List.of(2, 4, 5, 7));
    }

    @Test
    void aHostThatLeavesGetsNothingFromAnyTreeAndACutIsMended() throws InterruptedException {
        step(1, join(4), join(7));
        cabling.cut(cabling.cables.keySet().stream()
                .filter(port -> port.deviceId().equals(Cabling.device(7))
                        && cabling.cables.get(port).deviceId().equals(Cabling.device(0)))
                .findFirst()
                .orElseThrow());
        step(0.1);
        assertThat(receivers(0, SOURCE)).containsExactly(4, 7);

        step(0.1, Frames.v2(hosts.get(4), 4, V2_LEAVE, GROUP));

        assertThat(receivers(0, SOURCE)).containsExactly(7);
        assertThat(tables.rules(Cabling.device(4)).stream()
                        .flatMap(rule -> copies(rule).stream().map(copy -> exit(rule, copy))))
                .doesNotContain(hosts.get(4));
    }

    @Test
    void aJoinWaitsForNoGroupAndItsForkBecomesOneAfterwards() throws InterruptedException {
        step(1, join(2), Frames.v2(cabling.addPort(2), 22, V2_REPORT, GROUP));
        assertThat(installer.groupCount()).isZero();

        for (int step = 0; step < 3; step++) {
            step(0.1);
        }
        assertThat(tables.groups(Cabling.device(2))).hasSize(1);
    }

    @Test
    void sourceFiltersAreHeeded() throws InterruptedException {
        step(
                1,
                Frames.v3(hosts.get(2), 2, ALLOW_NEW_SOURCES, GROUP, SOURCE),
                Frames.v3(hosts.get(3), 3, CHANGE_TO_EXCLUDE_MODE, GROUP, SOURCE),
                Frames.v3(hosts.get(4), 4, CHANGE_TO_EXCLUDE_MODE, GROUP));
        assertThat(receivers(0, SOURCE)).containsExactly(2, 4);
        assertThat(receivers(1, OTHER_SOURCE)).containsExactly(3, 4);

        step(
                1,
                Frames.v3(hosts.get(2), 2, BLOCK_OLD_SOURCES, GROUP, SOURCE),
                Frames.v3(hosts.get(3), 3, ALLOW_NEW_SOURCES, GROUP, SOURCE),
                Frames.v3(hosts.get(4), 4, CHANGE_TO_INCLUDE_MODE, GROUP));
        assertThat(receivers(0, SOURCE)).containsExactly(3);
        assertThat(state.reported().size()).isEqualTo(1);
    }

    @Test
    void aPortStaysInTheGroupUntilItsLastHostHasLeft() throws InterruptedException {
        step(1, join(2), Frames.v2(hosts.get(2), 22, V2_REPORT, GROUP));
        step(1, Frames.v2(hosts.get(2), 2, V2_LEAVE, GROUP));
        assertThat(receivers(0, SOURCE)).containsExactly(2);
    }

    @Test
    void aSourcesFirstPacketIsDeliveredByTheController() throws InterruptedException {
        step(1, join(2), join(6));
        sent.clear();
        Sighting first = Frames.data(hosts.get(6), "10.0.0.7", GROUP);

        step(0.1, first);

        assertThat(sent).containsExactly(Map.entry(hosts.get(2), first.bytes));
    }

    @Test
    void hostsAreQueriedAndSilentMembersAndSourcesAreForgotten() throws InterruptedException {
        step(1, join(2), join(3));
        sent.clear();
        packetCount = 5;
        step(Sources.SILENCE_SECONDS, join(3));
        assertThat(sent).extracting(Map.Entry::getKey).containsExactlyInAnyOrderElementsOf(hosts);
        byte[] query = sent.get(0).getValue();
        assertThat(query[38]).isEqualTo((byte) 0x11);
        assertThat(Frames.checksum(query, 14, 38)).isZero();
        assertThat(Frames.checksum(query, 38, 50)).isZero();

        step(Reports.MEMBERSHIP_SECONDS - Sources.SILENCE_SECONDS);
        step(0.1);
        assertThat(receivers(0, SOURCE)).containsExactly(3);

        step(Sources.SILENCE_SECONDS);
        assertThat(state.trees()).isEmpty();
        assertThat(installer.ruleCount()).isEqualTo(hosts.size());
    }

    @Test
    void oneHostCannotUseUpTheStreams() throws InterruptedException {
        step(
                1,
                IntStream.range(0, 255)
                        .mapToObj(i -> Frames.data(hosts.get(5), "10.0.0.6", "239.9.9." + i))
                        .toArray(Sighting[]::new));

        assertThat(state.trees()).hasSize(2 + Sources.MAX_PER_PORT);
        assertThat(state.refusedPackets()).isEqualTo(255 - Sources.MAX_PER_PORT);
    }

    private Sighting join(int host) {
        return Frames.v2(hosts.get(host), host, V2_REPORT, GROUP);
    }

    private void step(double elapsedSeconds, Sighting... sightings) throws InterruptedException {
        seconds += elapsedSeconds;
        state = replication.step(
                List.of(sightings), BuiltInModes.DEFAULTS, cabling.fabric(seconds), Endpoints.NONE, seconds);
        installer.maintain();
        tables.land();
    }

    private LinkState[] linkStates(Fabric fabric) {
        LinkState[] states = new LinkState[fabric.network().linkCount()];
        Arrays.setAll(
                states,
                link -> fabric.isUp(link) ? LinkState.idle(1e6, 0).loaded(0, queuesMs[link], 0) : LinkState.DOWN);
        return states;
    }

    /** A host for each copy that arrives. */
    private List<Integer> receivers(int host, String source) {
        List<Integer> receivers = new ArrayList<>();
        arrive(hosts.get(host), Ip4Address.valueOf(source), GROUP_MAC, receivers);
        return receivers.stream().sorted().collect(Collectors.toList());
    }

    private void arrive(ConnectPoint at, Ip4Address source, MacAddress destination, List<Integer> receivers) {
        Set<Criterion> packet = DefaultTrafficSelector.builder()
                .matchInPort(at.port())
                .matchEthDst(destination)
                .matchEthType(Ethernet.TYPE_IPV4)
                .matchIPSrc(source.toIpPrefix())
                .matchIPDst(Ip4Address.valueOf(GROUP).toIpPrefix())
                .build()
                .criteria();
        tables.rules(at.deviceId()).stream()
                .filter(rule -> packet.containsAll(rule.selector().criteria()))
                .max(Comparator.comparingInt(FlowRule::priority))
                .ifPresent(rule -> copies(rule).forEach(copy -> {
                    MacAddress written = copy.get(0) instanceof ModEtherInstruction
                            ? ((ModEtherInstruction) copy.get(0)).mac()
                            : destination;
                    ConnectPoint exit = exit(rule, copy);
                    if (hosts.contains(exit)) {
                        assertThat(written).isEqualTo(GROUP_MAC);
                        receivers.add(hosts.indexOf(exit));
                    } else if (!cabling.deadPorts.contains(exit)) {
                        arrive(cabling.cables.get(exit), source, written, receivers);
                    }
                }));
    }

    /** The actions of each copy that a rule makes. The last of them is its output. */
    private List<List<Instruction>> copies(FlowRule rule) {
        List<Instruction> actions = rule.treatment().immediate();
        if (actions.get(0) instanceof GroupInstruction) {
            return tables.groups(rule.deviceId()).get(((GroupInstruction) actions.get(0)).groupId()).buckets().stream()
                    .map(bucket -> bucket.treatment().immediate())
                    .collect(Collectors.toList());
        }
        List<List<Instruction>> copies = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i) instanceof OutputInstruction) {
                // In a list of actions, a written address lasts.
                boolean inherits =
                        start == i && i > 0 && copies.get(copies.size() - 1).size() > 1;
                assertThat(inherits).isFalse();
                copies.add(actions.subList(start, i + 1));
                start = i + 1;
            }
        }
        return copies;
    }

    private static ConnectPoint exit(FlowRule rule, List<Instruction> copy) {
        return new ConnectPoint(rule.deviceId(), ((OutputInstruction) copy.get(copy.size() - 1)).port());
    }
}
