package org.pathwise.cli.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Shipped;
import org.pathwise.cli.topology.Link;
import org.pathwise.routing.loop.ControlLoop;
import picocli.CommandLine;

class ScenarioTest {
    /** Whatever the demands, the network carries 4 Mbit/s of them. */
    private static final Ceiling FOUR_MEGABITS = (topology, demands) -> 4e6 / demands.totalBitsPerSecond();

    @TempDir
    Path folder;

    private Experiment resolve(String yaml, String... arguments) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), yaml);
        return CommandLine.populateCommand(new ExperimentOptions(), arguments)
                .scenario(file.toString(), List.of("shortest-path"))
                .resolve(FOUR_MEGABITS);
    }

    private static double megabitsAt(Experiment experiment, double seconds) {
        return Math.round(experiment.phaseAt(seconds).demandsAt(seconds).totalBitsPerSecond() / 1e3) / 1e3;
    }

    @Test
    void everyShippedScenarioLoads() {
        assertThat(Shipped.SCENARIOS.names())
                .contains("diamond", "load-steps", "twelve-tcp")
                .allSatisfy(name -> assertThat(
                                ScenarioReader.load(name).resolve(FOUR_MEGABITS).phases())
                        .isNotEmpty());
    }

    @Test
    void loadsStepAndRampInAnyMeasure() throws IOException {
        Experiment experiment = resolve("""
            payload: 958 B
            load:
              - {at: 0, load: 25%}
              - {at: 4s, load: 250pps}
              - {at: 8, load: 0.75, ramp: true}
              - {at: 10, load: 500 kbit/s}
            """);

        assertThat(DoubleStream.of(0, 3.9, 4, 6, 9, 10, 20).map(at -> megabitsAt(experiment, at)))
                .containsExactly(1.0, 1.0, 2.0, 2.5, 3.0, 0.5, 0.5);
    }

    @Test
    void ownRatesHoldUntilALoadIsGivenAndASequenceKeepsItsShape() throws IOException {
        Files.writeString(folder.resolve("calm.csv"), "0,1,0.2");
        String yaml = "demands: {every: 5s, sequence: [calm.csv, [{from: 0, to: 1, rate: 0.8Mbps}]]}";
        Experiment own = resolve(yaml);
        Experiment loaded = resolve(yaml, "--load", "0,5");

        assertThat(List.of(megabitsAt(own, 4), megabitsAt(own, 5))).containsExactly(0.2, 0.8);
        assertThat(List.of(megabitsAt(loaded, 4), megabitsAt(loaded, 5))).containsExactly(0.5, 2.0);
    }

    @Test
    void optionsOverrideTheFile() throws IOException {
        Experiment experiment = resolve(
                "{topology: 'ring:4', duration: 1 min, warmup: 30s, seeds: [1, 2], modes: [ecmp, {mode: td, label: slow, parameters: {alpha: 0.1}}]}",
                "--topology=line:3",
                "--duration=8",
                "--seed=3-5,9",
                "--mode=TD,oracle");

        assertThat(experiment.topology().nodes()).hasSize(3);
        assertThat(experiment.timing()).isEqualTo(new Timing(8, 2, 0.5));
        assertThat(experiment.seeds()).containsExactly(3L, 4L, 5L, 9L);
        assertThat(experiment.modes())
                .containsExactly(
                        new ModeChoice("slow", "td", Map.of("alpha", "0.1"), Map.of()), ModeChoice.of("oracle"));
    }

    @Test
    void aSweepMultipliesOnlyTheModesThatHaveItsParameter() throws IOException {
        Experiment experiment = resolve("{modes: [ecmp, td], sweep: {lambda: [0, 0.5]}, parameters: {step-ms: 200}}");

        assertThat(experiment.modes())
                .extracting(ModeChoice::label)
                .containsExactly("ecmp", "td lambda=0", "td lambda=0.5");
        assertThat(experiment.modes().get(2).swept()).isEqualTo(Map.of("lambda", "0.5"));
        assertThat(experiment.modes().get(0).settings().get(ControlLoop.STEP_MS).intValue())
                .isEqualTo(200);
    }

    @Test
    void eventsAreSortedAndReachParallelLinksInBothDirections() throws IOException {
        Experiment experiment = resolve("""
            topology: {links: [[a, b], [a, b], [b, c]]}
            events:
              - {at: 3s, link: [b, a], state: down}
              - {at: 1s, node: c, state: DOWN}
              - {at: 2s, link: [b, a], parallel: 2, loss: 100%, direction: forward}
              - {at: 4s, link: [b, c], delay: 5ms}
              - {at: 1h, node: c, state: up}
            """);
        OptionalDouble same = OptionalDouble.empty();

        assertThat(experiment.events())
                .containsExactly(
                        new Event.NodeState(1, 2, false),
                        new Event.LinkChange(2, 3, same, same, OptionalDouble.of(1)),
                        new Event.CableState(3, 0, false),
                        new Event.CableState(3, 1, false),
                        new Event.LinkChange(4, 4, same, OptionalDouble.of(0.005), same),
                        new Event.LinkChange(4, 5, same, OptionalDouble.of(0.005), same));
        assertThat(experiment.topology().assumptions())
                .contains("The run ends at 20 s, before some of the scenario's changes.");
    }

    @Test
    void aBackboneIsSlowedDownWithAllItsTraffic() throws IOException {
        String yaml = """
            topology: {links: [[a, b, 10Gbit/s], [b, c, 10Gbit/s], [a, c, 5Gbit/s]]}
            demands: [{from: a, to: c, rate: 2 Gbit/s}]
            events: [{at: 1s, link: [a, b], rate: 1 Gbit/s, direction: forward}]
            groups: [{source: a, rate: 3 Gbit/s, receivers: [b], changes: [{at: 2s, join: c, leave: b}]}]
            """;
        Experiment experiment = resolve(yaml);

        assertThat(experiment.topology().links())
                .extracting(Link::bitsPerSecond)
                .containsOnly(1e6, 5e5);
        assertThat(megabitsAt(experiment, 0)).isEqualTo(0.2);
        assertThat(((Event.LinkChange) experiment.events().get(0)).bitsPerSecond())
                .hasValue(1e5);
        assertThat(experiment.groups())
                .containsExactly(new MulticastGroup(
                        "239.1.1.1",
                        0,
                        3e5,
                        OptionalDouble.empty(),
                        List.of(
                                new MulticastGroup.Membership(0, 1, true),
                                new MulticastGroup.Membership(2, 1, false),
                                new MulticastGroup.Membership(2, 2, true))));
        assertThat(megabitsAt(resolve(yaml, "--scale=1"), 0)).isEqualTo(2000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        duraton: 5                                          | s.yaml:2: unknown key 'duraton'; the nearest is 'duration'
        modes: [{mode: td, parameters: {lamda: 1}}]         | s.yaml:2: unknown key 'lamda'; the nearest is 'lambda'
        modes: [{mode: ecmp, parameters: {lambda: 1}}]      | s.yaml:2: unknown key 'lambda'
        modes: [{mode: td, sweep: {lambda: [0, 7]}}]        | s.yaml:2: lambda '7' must be a number from 0 to 1
        modes: [q-routng]                                   | s.yaml:2: mode 'q-routng' is unknown; the nearest is 'q-routing'
        modes: [td, {mode: ecmp, label: td}]                | s.yaml:2: two modes are labelled 'td'
        events: [{at: 1, link: [0, 35], state: down}]       | s.yaml:2: no link joins '0' and '35'
        events: [{at: 1, link: [0, 1]}]                     | s.yaml:2: this event changes nothing
        load:                                               | s.yaml:2: 'load' has no value
        load: 75                                            | s.yaml:2: load '75' is more than 5 times the ceiling
        load: [{at: 0, load: 1}, {at: 0, load: 2}]          | s.yaml:2: at '0' must be after the time before it
        warmup: 20                                          | s.yaml:2: warmup '20' must be shorter than the duration
        interval: 1us                                       | s.yaml:2: interval '1us' makes more than the limit
        seeds: 1-99999999999                                | s.yaml:2: seeds '1-99999999999' must rise
        demands: [{from: 0, to: 1, rate: 2}]                | s.yaml:2: rate '2' needs a unit
        demands: [{from: 0, to: 1, rate: 9 Gbit/s}]         | check their units, or give --load
        groups: [{source: 0, rate: 1M, address: 10.0.0.1}]  | s.yaml:2: address '10.0.0.1' must be a routable
        """)
    void refusesAMistakeByFileLineAndCause(String line, String message) {
        assertThatThrownBy(() -> resolve("format: 1\n" + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        demands: [{from: 0, to: 1, rate: 500M}]                       | 0.5  | 1
        demands: [{from: 0, to: 1, rate: 1M}]                         | 0.1  | 100
        demands: [{from: 0, to: 1, rate: 50k}]                        | 0.05 | 1000
        load: 10 Mbit/s                                               | 0.1  | 10
        demands: [{from: 0, to: 1, rate: 1M}, {from: 1, to: 0, tcp: 1}] | 0.001 | 1
        """)
    void lightTrafficOnABackboneIsNotScaledAway(String traffic, double megabits, double linkMegabits)
            throws IOException {
        Experiment experiment = resolve("topology: line:2,rate=1G\n" + traffic);

        assertThat(megabitsAt(experiment, 0)).isEqualTo(megabits);
        assertThat(experiment.topology().medianBitsPerSecond()).isCloseTo(1e6 * linkMegabits, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"grid6x6", "ring:4", "Abilene.graphml"})
    void aNetworkInPlaceOfAScenarioIsPointedToItsOption(String network) {
        assertThatThrownBy(() -> ScenarioReader.load(network)).hasMessageContaining("give a network as --topology");
    }
}
