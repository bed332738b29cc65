package org.pathwise.routing.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.Network;

class UpdateTest {
    private static final int NODES = 4;

    private final Network mesh = TestNetworks.of(NODES, 0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3);

    @Test
    void changesThatCannotLoopShareAStage() {
        assertThat(stages(toward0(0, 1, 0), toward0(0, 0, 2))).containsExactly(List.of(2, 3));
    }

    @Test
    void aSwitchWaitsForTheNextHopThatStillSendsToIt() {
        assertThat(stages(toward0(0, 1, 0), toward0(2, 0, 0))).containsExactly(List.of(2), List.of(1));
    }

    @Test
    void aSwitchWaitsForANextHopWhoseOldLinkMayBeDead() {
        ForwardingTable avoiding = toward0(0, 0, 2).with(List.of(routes(1, 1, 1, 0, 1)));
        assertThat(stages(toward0(0, 1, 0).with(List.of(avoiding.toward(1))), avoiding))
                .containsExactly(List.of(2), List.of(3));
    }

    private List<List<Integer>> stages(ForwardingTable before, ForwardingTable after) {
        return Update.between(before, after, mesh).stages().stream()
                .map(stage -> stage.stream().map(RouteChange::node).collect(Collectors.toList()))
                .collect(Collectors.toList());
    }

    /** The next hops of switches 1 to 3 toward switch 0. Every other destination is reached directly. */
    private ForwardingTable toward0(int from1, int from2, int from3) {
        return ForwardingTable.EMPTY.with(IntStream.range(0, NODES)
                .mapToObj(d -> d == 0 ? routes(0, 0, from1, from2, from3) : routes(d, d, d, d, d))
                .collect(Collectors.toList()));
    }

    private Routes routes(int destination, int... nextHops) {
        return Routes.tree(
                destination,
                mesh,
                node -> IntStream.of(mesh.outLinks(node))
                        .filter(link -> mesh.to(link) == nextHops[node])
                        .findFirst()
                        .orElseThrow());
    }
}
