package org.pathwise.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathwise.cli.results.GroupTally;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;

class TallyTest {
    private static final String PAIR =
            "topology: {links: [[a, b, 1 Mbit/s]]}\nduration: 2 s\nwarmup: 1 s\ninterval: 1 s\n";
    private static final String SLOW_FLOW = "demands: [{from: h0, to: h1, rate: 50 kbit/s}]\n";
    private static final String CALM_END = "{'type':'end','routeChanges':[5,7,10],'machineBound':[]}";

    @TempDir
    Path folder;

    @Test
    void packetsCountInTheIntervalOfTheirSending() throws IOException {
        Run run = tally(
                SLOW_FLOW,
                "[[0.2,0],[0.9,0],[1.1,0],[1.5,0],[1.9,0]]",
                "[[0,1,0.01,1],[1,1,0.3,1],[2,1,0.02,1],[4,1,0.04,3]]",
                CALM_END);

        assertThat(run.intervals()).extracting(Interval::sent).containsExactly(2L, 3L);
        assertThat(run.intervals()).extracting(Interval::inFlight).containsExactly(1L, 0L);
        Interval steady = run.afterWarmup();
        assertThat(steady.lossRatio()).isEqualTo(1 / 3.0);
        assertThat(steady.meanDelayMs()).isEqualTo(30);
        assertThat(steady.meanHops()).isEqualTo(2);
        assertThat(steady.ruleChanges()).isEqualTo(3);
        assertThat(steady.links().utilization(0)).isEqualTo(0.5);
        assertThat(run.delays().p99Ms()).isCloseTo(40, within(0.1));
        assertThat(run.notes()).isEmpty();
    }

    @Test
    void utilizationFollowsAChangeOfRate() throws IOException {
        Run run = tally(SLOW_FLOW + "events: [{at: 1 s, link: [a, b], rate: 2 Mbit/s}]", "[]", "[]", CALM_END);

        assertThat(run.intervals())
                .extracting(interval -> interval.links().utilization(0))
                .containsExactly(0.5, 0.25);
    }

    @Test
    void onlyAFastFlowsPausesAreGaps() throws IOException {
        String sent = "[[1.1,0],[1.2,0],[1.3,0],[1.35,0]]";
        String delivered = "[[0,1,0.01,1],[2,1,0.01,1],[3,1,0.01,1]]";

        assertThat(tally(SLOW_FLOW, sent, delivered, CALM_END).longestGapMs()).isNaN();
        assertThat(tally(SLOW_FLOW.replace("50", "1000"), sent, delivered, CALM_END)
                        .longestGapMs())
                .isCloseTo(200, within(1e-6));
    }

    @Test
    void aFlowThatNeverRecoversHasAGapUntilItsLastPacket() {
        List<Packet> packets = List.of(Packet.sent(1, 0).delivered(0.001, 1), Packet.sent(1.1, 0), Packet.sent(3, 0));

        assertThat(Packet.longestGapMs(packets)).isEqualTo(2000);
    }

    @Test
    void goodputIsTakenAfterTheWarmup() throws IOException {
        assertThat(tally("demands: [{from: h0, to: h1, tcp: 2}]", "[]", "[]", CALM_END)
                        .tcpGoodputBps())
                .isEqualTo(8 * 3000);
    }

    @Test
    void multicastCountsForItsGroupAlone() throws IOException {
        String group = "groups: [{source: h0, rate: 100 kbit/s, receivers: [h1]}]";
        Run run = tally(SLOW_FLOW + group, "[[0.5,0],[1.0,1]]", "[[1,1,0.01,1],[1,1,0.02,0]]", CALM_END);

        assertThat(Interval.sum(run.intervals()).sent()).isEqualTo(1);
        assertThat(run.groups().get(0).delivered()).isEqualTo(1);
        assertThat(run.groups().get(0).duplicates()).isEqualTo(1);
    }

    @Test
    void theResultSaysWhenTheMachineWasTheBottleneckOrTheControllerWasSilent() throws IOException {
        Run run =
                tally(SLOW_FLOW, "[]", "[]", "{'type':'end','routeChanges':[5,null,900],'machineBound':['too busy']}");

        assertThat(run.machineBound()).isTrue();
        assertThat(run.notes())
                .anyMatch(note -> note.endsWith("too busy"))
                .anyMatch(note -> note.contains("did not always answer"));
        assertThat(run.intervals()).extracting(Interval::ruleChanges).containsExactly(0L, 0L);
    }

    private Run tally(String traffic, String sent, String delivered, String end) throws IOException {
        Experiment experiment = Experiments.of(folder, PAIR + traffic);
        Recording recording = new Recording(new Flows(experiment, Spacing.POISSON), GroupTally.of(experiment));
        String counters = "{'type':'counters','seconds':%d,'linkBytes':[%d,0],'linkPackets':[0,0],'tcpBytes':%d}";
        for (String message : List.of(
                counters.formatted(0, 0, 0),
                counters.formatted(1, 62_500, 1000),
                counters.formatted(2, 125_000, 4000),
                "{'type':'packets','sent':" + sent + ",'delivered':" + delivered + "}",
                end)) {
            recording.add(LabProcess.JSON.readTree(message.replace('\'', '"')));
        }
        return Tally.of(experiment, ModeChoice.of("td"), 1, recording, false);
    }
}
