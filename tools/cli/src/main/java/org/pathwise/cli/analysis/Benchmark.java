package org.pathwise.cli.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.pathwise.cli.results.Table;

/** The benchmarks that need no lab. Each runs on generated networks, and on the public ones that a folder holds. */
public enum Benchmark {
    HEADROOM("The busiest link under min-delay at load 0.97, at flow level"),
    REPLAN("Re-planning after each demand changes by up to 10%, against solving the LP"),
    SCALE("A control step against the size of the network, at load 0.75");

    private final String title;

    Benchmark(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public Table run(Optional<Path> data, Consumer<String> progress) {
        List<String> networks =
                switch (this) {
                    case HEADROOM ->
                        List.of(
                                "grid6x6",
                                "fat-tree:4",
                                "waxman:50",
                                "lata.net",
                                "Abilene.0000.demands",
                                "Geant2012.0000.demands",
                                "synth50_opt_hard.demands");
                    case REPLAN ->
                        List.of("waxman:50", "synth50_opt_hard.demands", "waxman:100", "lata.net", "Cogentco.graphml");
                    case SCALE -> List.of("grid6x6", "waxman:100", "Cogentco.graphml", "waxman:200", "Kdl.graphml");
                };
        List<List<String>> rows = new ArrayList<>();
        for (String network : networks) {
            Optional<Workload> workload = Workload.find(network, data);
            progress.accept(
                    workload.isPresent()
                            ? "Measuring " + network
                            : "Skipping " + network + ", which --data does not hold");
            workload.map(this::measure).ifPresent(rows::addAll);
        }
        List<String> headings =
                switch (this) {
                    case HEADROOM -> List.of("Network", "Best possible (%)", "min-delay (%)", "Routes");
                    case REPLAN -> ReplanBenchmark.HEADINGS;
                    case SCALE -> ScaleBenchmark.HEADINGS;
                };
        return new Table(headings, rows);
    }

    private List<List<String>> measure(Workload workload) {
        return switch (this) {
            case HEADROOM -> {
                Analysis analysis = Analysis.of(workload.at(0.97));
                Outcome outcome = analysis.outcomes().get(0);
                yield List.of(List.of(
                        workload.name(),
                        Findings.percent(analysis.optimum().maxUtilization()),
                        Findings.percent(outcome.maxUtilization()),
                        outcome.settled() ? "settled" : "moving"));
            }
            case REPLAN -> List.of(ReplanBenchmark.measure(workload));
            case SCALE -> ScaleBenchmark.measure(workload);
        };
    }
}
