package org.pathwise.routing.mindelay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.Route;

class MinDelayTest {
    private static final int DIRECT = 0;
    private static final int ROUND = 2;

    /** From 0 to 2 there is a direct link, and a way round through 1. */
    private final FluidWorld triangle = new FluidWorld(TestNetworks.of(3, 0, 2, 0, 1, 1, 2), l -> TestNetworks.MEGABIT);

    /** From 0 to 3 there are links 0 and 2, of 3 Mbit/s, and links 4 and 6, of 4 Mbit/s. */
    private final Network diamond = TestNetworks.of(4, 0, 1, 1, 3, 0, 2, 2, 3);

    @Test
    void manySmallFlowsAreSharedOutAndThenLeftAlone() {
        triangle.run(2, smallFlows(1.8e6));
        assertThat(triangle.loadBps(DIRECT)).isBetween(0.88e6, 0.94e6);
        assertThat(triangle.run(20, smallFlows(1.8e6))).isZero();
    }

    @Test
    void trafficReturnsToTheShortestPathWhenTheLoadFalls() {
        triangle.run(5, smallFlows(1.8e6));
        triangle.run(2, smallFlows(0.2e6));
        assertThat(triangle.loop.table().route(0, 2)).isEqualTo(Route.of(DIRECT));
    }

    @Test
    void routesReturnToTheShortestPathWhenTheTrafficStops() {
        triangle.run(5, smallFlows(1.8e6));
        triangle.run(5);
        assertThat(triangle.loop.table().route(0, 2)).isEqualTo(Route.of(DIRECT));
    }

    @Test
    void largeFlowsArePlacedWholeWhereTheyFit() {
        FluidWorld world = new FluidWorld(diamond, MinDelayTest::diamondLink);
        world.run(1, udp(0, 1.75e6), udp(1, 2.75e6), udp(2, 1.75e6));
        assertThat(world.loadBps(0)).isEqualTo(2.75e6);
        assertThat(world.loadBps(4)).isEqualTo(3.5e6);
    }

    @Test
    void largeFlowsToDifferentSwitchesChangePlaces() {
        Network withSpurs = TestNetworks.of(7, 0, 1, 1, 3, 0, 2, 2, 3, 3, 4, 3, 5, 3, 6);
        FluidWorld world = new FluidWorld(withSpurs, link -> link < 8 ? diamondLink(link) : LinkState.idle(1e8, 0));
        Flow first = new Flow(0, 0, 4, 1.75e6, false);
        Flow large = new Flow(1, 0, 5, 2.75e6, false);
        world.run(2, first);
        world.run(2, first, large);
        world.run(2, first, large, new Flow(2, 0, 6, 1.75e6, false));
        assertThat(world.loadBps(0)).isEqualTo(2.75e6);
    }

    @Test
    void tcpTooLargeForOnePathIsHashedOverBoth() {
        triangle.run(2, new Flow(0, 0, 2, 1.7e6, true));
        assertThat(triangle.loadBps(ROUND)).isCloseTo(0.85e6, within(0.06e6));
    }

    @Test
    void aDetourIsFoundThroughSwitchesThatAllSendTheOtherWay() {
        int[] ends = IntStream.range(0, 32).map(end -> (end + 1) / 2 % 16).toArray();
        FluidWorld ring = new FluidWorld(TestNetworks.of(16, ends), link -> TestNetworks.MEGABIT);
        ring.run(1, new Flow(0, 0, 1, 1.6e6, true));
        assertThat(ring.loadBps(0)).isBetween(0.8e6, 0.99e6);
    }

    @Test
    void aRiseOfAllDemandsIsAnsweredBeforeTheFlowCountersShowIt() {
        Network withSpurs = TestNetworks.of(5, 0, 2, 0, 1, 1, 2, 3, 0, 2, 4);
        FluidWorld world = new FluidWorld(withSpurs, link -> link < 6 ? TestNetworks.MEGABIT : LinkState.idle(1e8, 0));
        world.run(3, smallFlows(3, 4, 0.5e6));
        world.countersLag = true;
        world.run(0.3, smallFlows(3, 4, 1.7e6));
        assertThat(world.loadBps(DIRECT)).isBetween(0.8e6, 0.95e6);
    }

    @Test
    void aNetworkTooLargeForOneStepIsSearchedInTurns() {
        int[] ends = IntStream.concat(
                        IntStream.range(0, 2 * 149).map(end -> end % 2 == 0 ? 0 : end / 2 + 1), IntStream.of(148, 149))
                .toArray();
        FluidWorld star = new FluidWorld(TestNetworks.of(150, ends), link -> TestNetworks.MEGABIT);
        star.run(1, smallFlows(0, 149, 1.6e6));
        assertThat(star.loadBps(2 * 148)).isBetween(0.75e6, 0.95e6);
    }

    @Test
    void theDetoursOfTheModeBeforeAreKeptWhileTheLoadNeedsThem() {
        triangle.run(2, smallFlows(1.8e6));
        triangle.loop.configure(triangle.loop.settings().withMode("td"));
        triangle.loop.configure(triangle.loop.settings().withMode("min-delay"));
        assertThat(triangle.run(2, smallFlows(1.8e6))).isLessThan(3);
        triangle.loop.reset();
        triangle.run(0.1, smallFlows(1.8e6));
        assertThat(triangle.loop.table().route(0, 2)).isEqualTo(Route.of(DIRECT));
    }

    @Test
    void withoutFlowCountersThePortsAloneRelieveABottleneck() {
        // Two stars, with a direct link between their hubs 0 and 1, and a way round through 2.
        int[] ends = IntStream.concat(
                        IntStream.of(0, 1, 0, 2, 2, 1), IntStream.range(3, 15).flatMap(n -> IntStream.of(n % 2, n)))
                .toArray();
        FluidWorld stars = new FluidWorld(TestNetworks.of(15, ends), link -> TestNetworks.MEGABIT);
        stars.countersLag = true;
        stars.run(
                6,
                IntStream.range(0, 15 * 15)
                        .mapToObj(pair -> new Flow(pair / 15, pair / 15, pair % 15, 26e3, false))
                        .toArray(Flow[]::new));
        assertThat(stars.loadBps(0)).isBetween(0.5e6, 0.97e6);
    }

    @Test
    void aHashThatCannotBalanceIsCorrectedEverMoreRarely() {
        Flow connection = new Flow(0, 0, 2, 1e6, true);
        triangle.oneConnection = true;
        triangle.run(40, connection);
        assertThat(triangle.run(60, connection)).isLessThanOrEqualTo(6);
    }

    @Test
    void trafficThatNoFlowCounterShowsIsAvoidedToo() {
        triangle.uncountedBps[DIRECT] = 0.8e6;
        triangle.run(5, smallFlows(0.4e6));
        assertThat(triangle.loadBps(DIRECT)).isLessThan(0.9e6);
    }

    @Test
    void theOracleFindsTheOnlyAssignmentThatFits() {
        Route route = Oracle.routes(
                        Snapshot.of(diamond, MinDelayTest::diamondLink),
                        BuiltInModes.DEFAULTS,
                        List.of(udp(0, 1.75e6), udp(1, 2.75e6), udp(2, 1.75e6)))
                .route(0, 3);
        assertThat(IntStream.range(0, 3).map(source -> route.forSource(source).link(0)))
                .containsExactly(4, 0, 4);
    }

    private static LinkState diamondLink(int link) {
        return link < 4 ? LinkState.idle(3e6, 10) : LinkState.idle(4e6, 14);
    }

    private static Flow udp(int source, double rateBps) {
        return new Flow(source, 0, 3, rateBps, false);
    }

    private static Flow[] smallFlows(double totalBps) {
        return smallFlows(0, 2, totalBps);
    }

    private static Flow[] smallFlows(int ingress, int destination, double totalBps) {
        return IntStream.range(0, 60)
                .mapToObj(source -> new Flow(source, ingress, destination, totalBps / 60, false))
                .toArray(Flow[]::new);
    }
}
