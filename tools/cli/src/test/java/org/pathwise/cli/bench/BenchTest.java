package org.pathwise.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.lab.Packet;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;
import picocli.CommandLine;

class BenchTest {
    @Test
    void aTransientThatStartsLateIsNotTakenForSettling() {
        assertThat(secondsToSettle(seconds -> 0.01)).isZero();
        assertThat(secondsToSettle(seconds -> seconds >= 1 && seconds < 3 ? 0.3 : 0.01))
                .isEqualTo(3);
        assertThat(secondsToSettle(seconds -> seconds % 1 < 0.1 ? Double.NaN : 0.01))
                .isNaN();
    }

    @Test
    void everyCableIsCutAndRepairedUnderTrafficInBothDirections() {
        Topology grid = Topologies.load("grid6x6");
        Stretch shortest = new Stretch(grid);

        Experiment experiment = new Cuts(grid).setup().experiment();

        assertThat(experiment.events()).hasSize(100);
        List<Integer> order = cutOrder(experiment);
        assertThat(order).hasSize(50).doesNotHaveDuplicates();
        for (int turn = 0; turn < 50; turn++) {
            int cable = order.get(turn);
            int a = grid.links().get(2 * cable).from();
            int b = grid.links().get(2 * cable).to();
            List<Demand> flows = experiment.phases().get(turn).demands().flows();
            assertThat(flows)
                    .extracting(flow -> List.of(flow.source(), flow.destination()))
                    .contains(List.of(a, b), List.of(b, a));
            assertThat(flows)
                    .allMatch(flow -> shortest.fewestHops(flow.source(), flow.destination())
                            == 1
                                    + Math.min(
                                            shortest.fewestHops(flow.source(), a)
                                                    + shortest.fewestHops(b, flow.destination()),
                                            shortest.fewestHops(flow.source(), b)
                                                    + shortest.fewestHops(a, flow.destination())));
        }
    }

    @Test
    void cutsThatTogetherSplitTheGridAreFourTurnsApart() {
        Cuts cuts = new Cuts(Topologies.load("grid6x6"));
        List<Integer> order = cutOrder(cuts.setup().experiment());

        assertThat(cuts.bridgesWithout(order.get(0))).hasSizeGreaterThan(5);
        for (int turn = 1; turn < order.size(); turn++) {
            assertThat(order.subList(Math.max(0, turn - 3), turn))
                    .noneMatch(cuts.bridgesWithout(order.get(turn))::contains);
        }
    }

    @Test
    void aTargetIsMetOnlyIfEverySeedWasMeasuredAndMeetsIt() {
        Scorecard card = new Scorecard(List.of(1L, 2L), "");
        card.add(
                "a",
                1,
                List.of(Figure.atMost("good", 1, 1), Figure.atLeast("mixed", 9, 8), Figure.atMost("unknown", 0, 1)));
        card.add(
                "a",
                2,
                List.of(
                        Figure.atMost("good", 0, 1),
                        Figure.atLeast("mixed", 7, 8),
                        Figure.atMost("unknown", Double.NaN, 1)));

        assertThat(card.toText().lines().skip(1))
                .extracting(line -> line.replaceAll(" +", " "))
                .containsExactly(
                        "a good at most 1 1.00 0.00 yes",
                        "a mixed at least 8 9.00 7.00 NO",
                        "a unknown at most 1 0.00 - NO");
    }

    @Test
    void theHelpNamesEveryCase() {
        assertThat(new CommandLine(new BenchCommand())
                        .getCommandSpec()
                        .positionalParameters()
                        .get(0)
                        .description()[0])
                .contains(Cases.all().keySet());
    }

    private static List<Integer> cutOrder(Experiment experiment) {
        return experiment.events().stream()
                .map(Event.CableState.class::cast)
                .filter(event -> !event.up())
                .map(Event.CableState::cable)
                .toList();
    }

    private static double secondsToSettle(DoubleUnaryOperator delayAt) {
        List<Packet> packets = IntStream.range(0, 1000)
                .mapToObj(i -> new Packet(i / 100.0, 0, delayAt.applyAsDouble(i / 100.0), 1))
                .toList();
        return Window.of(packets, 0, 10)
                .secondsToSettle(window -> window.lossPercent() <= 1 && window.meanDelayMs() < 20);
    }
}
