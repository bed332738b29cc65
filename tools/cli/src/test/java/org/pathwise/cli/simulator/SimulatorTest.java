package org.pathwise.cli.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ScenarioReader;

class SimulatorTest {
    /** A packet takes 10 ms on it. */
    private static final String ONE_LINK = """
        payload: 1208
        topology: {links: [[a, b, 1 Mbit/s, %s, %s]]}
        demands: [{from: a, to: b, rate: %s}]
        """;

    private static final String ROUGH = """
        topology: {base: 'grid:3x3', all: {rate: 1 Mbit/s, queue: 10, loss: 1%}}
        load: [{at: 0, load: 2 Mbit/s}, {at: 3, load: 16 Mbit/s, ramp: true}]
        duration: 4 s
        events:
          - {at: 1 s, link: [0, 1], state: down}
          - {at: 1.5 s, node: 4, state: down}
          - {at: 2 s, link: [7, 8], rate: 0.3 Mbit/s, delay: 20 ms}
          - {at: 2.5 s, node: 4, state: up}
        modes: [shortest-path, ecmp, bellman-ford, q-routing, td, aco, aco-nn, min-delay, oracle]
        seeds: 1-2
        """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.3, link", "0.6, link", "0.8, link", "0.6, node"})
    void oneLinkWaitsAsMD1Says(double load, String queueing) throws IOException {
        Interval steady = one(ONE_LINK.formatted("0 ms", "unlimited", load + " Mbit/s") + """
                duration: 4000 s
                parameters: {stepMs: 60000}
                simulator: {learning: packet, queueing: %s}
                """.formatted(queueing))
                .afterWarmup();

        assertThat(steady.meanDelayMs() - 10).isCloseTo(10 * load / (2 * (1 - load)), withinPercentage(4));
        assertThat(steady.links().utilization(0)).isCloseTo(load, within(0.01));
        assertThat(steady.dropped()).isZero();
    }

    @Test
    void theLabsShaperPassesALonePacketAtOnce() throws IOException {
        Run run = one(ONE_LINK.formatted("7 ms", "50", "5 pps") + "duration: 100 s");

        assertThat(run.delays().medianMs()).isCloseTo(7.2, within(0.01));
    }

    @Test
    void aFullLinkLosesTheExcessAndDelaysByItsQueue() throws IOException {
        Interval steady = one(ONE_LINK.formatted("0 ms", "50", "2 Mbit/s") + "duration: 100 s")
                .afterWarmup();

        assertThat(steady.lossRatio()).isCloseTo(0.5, within(0.015));
        assertThat(steady.meanDelayMs()).isCloseTo(490, withinPercentage(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{learning: packet}", "{learning: packet, queueing: node}", "{queueing: node}"})
    void everyPacketIsDeliveredDroppedOrInFlight(String simulator) throws IOException {
        for (Run run : runs(ROUGH + "simulator: " + simulator, 1)) {
            long unaccounted = 0;
            for (Interval interval : run.intervals()) {
                unaccounted += interval.sent() - interval.delivered() - interval.dropped();
                assertThat(interval.inFlight()).as(run.label()).isEqualTo(unaccounted);
            }
            Interval whole = Interval.sum(run.intervals());
            assertThat(List.of(whole.delivered(), whole.dropped(), whole.inFlight()))
                    .allMatch(count -> count > 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{learning: packet}"})
    void resultsDependOnTheSeedAndNotOnTheThreads(String simulator) throws IOException {
        List<Run> runs = runs(ROUGH + "simulator: " + simulator, 1);

        assertThat(runs(ROUGH + "simulator: " + simulator, 5)).isEqualTo(runs);
        assertThat(runs.get(0).intervals()).isNotEqualTo(runs.get(1).intervals());
    }

    @Test
    void aSeedGivesEveryModeTheSamePackets() throws IOException {
        assertThat(runs(ROUGH, 1).stream()
                        .filter(run -> run.seed() == 1)
                        .map(run -> run.intervals().stream().map(Interval::sent).toList())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void arrivalsFollowTheLoadsStepsAndRamps() throws IOException {
        Run run = one(ONE_LINK.formatted("0 ms", "50", "1000 pps") + """
            load: [{at: 0, load: 1x}, {at: 10, load: 0x}, {at: 20, load: 0x}, {at: 40, load: 4x, ramp: true}]
            duration: 40 s
            interval: 10 s
            """);

        List<Integer> expected = List.of(10_000, 0, 10_000, 30_000);
        for (int point = 0; point < expected.size(); point++) {
            assertThat((double) run.intervals().get(point).sent())
                    .isCloseTo(expected.get(point), within(0.03 * expected.get(point)));
        }
    }

    @Test
    void eventsChangeALinksDelayLossAndRate() throws IOException {
        List<Interval> intervals =
                one(ONE_LINK.formatted("5 ms", "5", "50 pps") + """
                duration: 400 s
                interval: 100 s
                simulator: {learning: packet}
                events:
                  - {at: 100, link: [a, b], delay: 105 ms}
                  - {at: 200, link: [a, b], loss: 20%}
                  - {at: 300, link: [a, b], loss: 0%, rate: 100 kbit/s}
                """).intervals();

        assertThat(intervals.get(1).meanDelayMs() - intervals.get(0).meanDelayMs())
                .isCloseTo(100, within(1.0));
        assertThat(intervals.get(2).lossRatio()).isCloseTo(0.2, within(0.025));
        assertThat(intervals.get(3).delivered()).isCloseTo(1000, within(20L));
    }

    @ParameterizedTest
    @CsvSource({"'state: down', 15, 80", "'loss: 100%', 1000, 2000"})
    void theLongestGapIsTheOutageOfAFault(String fault, double leastMs, double mostMs) throws IOException {
        Run run = one("""
            topology: {base: 'ring:3', all: {rate: 10 Mbit/s}}
            demands: [{from: 0, to: 1, rate: 500 pps}]
            events: [{at: 3 s, link: [0, 1], %s}]
            duration: 6 s
            """.formatted(fault));

        assertThat(run.longestGapMs()).isBetween(leastMs, mostMs);
        assertThat(run.intervals().get(run.intervals().size() - 1).meanHops()).isEqualTo(2);
    }

    @Test
    void tcpFillsOnePathAndMinDelayFindsItMore() throws IOException {
        List<Run> runs = runs("""
            topology: {base: 'ring:4', all: {rate: 1 Mbit/s}}
            demands: [{from: 0, to: 2, tcp: 8}]
            modes: [shortest-path, min-delay]
            """, 1);

        double onePathBps = 1e6 * 1448 / 1514;
        assertThat(runs.get(0).tcpGoodputBps()).isCloseTo(onePathBps, withinPercentage(2));
        assertThat(runs.get(1).tcpGoodputBps()).isCloseTo(2 * onePathBps, withinPercentage(10));
    }

    @Test
    void aSweptParameterReachesTheLearner() throws IOException {
        List<Run> runs = runs("""
            topology: ring:6
            load: 100 pps
            simulator: {learning: packet}
            modes: [{mode: td, sweep: {exploration: [0, 0.5]}}]
            """, 1);

        assertThat(runs.get(0).afterWarmup().meanHops()).isCloseTo(1.8, within(0.1));
        assertThat(runs.get(1).afterWarmup().meanHops()).isGreaterThan(2.5);
    }

    /** The lab's figures for fixed shortest paths. */
    @ParameterizedTest
    @CsvSource({"0.3, 0", "0.75, 0.074", "0.9, 0.135"})
    void shortestPathsOnTheGridLoseWhatTheyLoseInTheLab(double load, double lossRatio) throws IOException {
        assertThat(one("load: " + load).afterWarmup().lossRatio()).isCloseTo(lossRatio, within(0.02));
    }

    @Test
    void minDelayMeetsARiseBeforeABacklogBuildsUp() throws IOException {
        List<Run> runs = runs("""
            load: [{at: 0 s, load: 0.3}, {at: 5 s, load: 0.85}]
            warmup: 5 s
            duration: 8 s
            modes: [min-delay, oracle]
            seeds: 1-16
            """, 2);

        Map<String, Double> delayMs = runs.stream()
                .collect(Collectors.groupingBy(
                        Run::label,
                        Collectors.averagingDouble(run -> run.afterWarmup().meanDelayMs())));
        assertThat(delayMs.get("min-delay")).isLessThan(1.8 * delayMs.get("oracle"));
    }

    @Test
    void anEndlessRunIsRefused() {
        assertThatThrownBy(() -> one("load: 5000 pps\nduration: 1000000 s"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("5.5 billion packets");
    }

    private Run one(String scenario) throws IOException {
        return runs(scenario, 1).get(0);
    }

    private List<Run> runs(String scenario, int threads) throws IOException {
        Path file = Files.writeString(folder.resolve("scenario.yaml"), scenario);
        Experiment experiment = ScenarioReader.load(file.toString()).resolve(Optimum::ceiling);
        return Simulator.run(experiment, threads, run -> {});
    }
}
