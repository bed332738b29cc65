package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.results.Comparison;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Metric;
import org.pathwise.cli.results.Results;
import org.pathwise.cli.results.Table;
import org.pathwise.cli.results.Variant;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** The report of an experiment, the same for the lab and the simulator. */
final class ExperimentReport {
    /** A longer series is drawn from sums of neighbouring intervals. */
    private static final int MOST_POINTS = 300;

    private static final int MOST_MAPS = 12;

    /** Delays that differ by more than this factor get a logarithmic axis. */
    private static final double WIDE_RANGE = 15;

    private final Results results;
    private final Experiment experiment;
    private final List<Variant> variants;
    private final ReportPage page;

    private ExperimentReport(Results results) {
        this.results = results;
        experiment = results.experiment();
        variants = Variant.of(results.runs());
        page = new ReportPage(experiment.name()
                + (results.engine() == Results.Engine.LAB ? ", in the Mininet lab" : ", in the simulator"));
    }

    static ReportPage of(Results results) {
        ExperimentReport report = new ExperimentReport(results);
        report.compare();
        SweepCharts.addTo(report.page, report.variants);
        report.overTime();
        report.maps();
        report.reproduction();
        return report.page;
    }

    private void compare() {
        Topology topology = experiment.topology();
        page.text(topology.name() + ": " + topology.nodes().size() + " switches, " + topology.cableCount()
                + " links and " + topology.hosts().size() + " hosts. Traffic" + offered() + " flows for "
                + Units.formatSeconds(experiment.timing().durationSeconds())
                + "; the table and the maps leave out the first "
                + Units.formatSeconds(experiment.timing().warmupSeconds()) + "."
                + (experiment.seeds().size() > 1 ? " Bands and ± are 95% confidence intervals over the seeds." : ""));
        page.heading("Comparison").table(Comparison.modes(results.runs()));
        Table groups = Comparison.groups(results.runs());
        if (!groups.rows().isEmpty()) {
            page.table(groups);
        }
        page.list(Comparison.notes(results.runs()));
    }

    /** Empty where the traffic has no rate, as TCP need not. */
    private String offered() {
        DoubleSummaryStatistics rates = experiment.phases().stream()
                .flatMapToDouble(phase -> DoubleStream.of(phase.startFactor(), phase.endFactor())
                        .map(factor -> factor * phase.demands().totalBitsPerSecond()))
                .summaryStatistics();
        String least = rates.getMin() < rates.getMax() ? Units.formatRate(rates.getMin()) + " to " : "";
        return rates.getMax() > 0 ? " of " + least + Units.formatRate(rates.getMax()) : "";
    }

    private void overTime() {
        page.heading("Over time");
        List<Timeline> timelines = variants.stream()
                .map(variant -> Timeline.of(variant, MOST_POINTS))
                .toList();
        DoubleSummaryStatistics delays = means(timelines, Interval::meanDelayMs);
        LineChart delay = chart("One-way delay", Metric.MEAN_DELAY.heading());
        boolean wide = delays.getMin() > 0 && delays.getMax() > WIDE_RANGE * delays.getMin();
        draw("delay", wide ? delay.logY() : delay.yFrom(0), timelines, Interval::meanDelayMs);
        draw("loss", chart("Loss", Metric.LOSS.heading()).yFrom(0), timelines, part -> 100 * part.lossRatio());
        draw("hops", chart("Route length", "Mean route length (hops)"), timelines, Interval::meanHops);
        draw(
                "delivered",
                chart("Deliveries", "Delivered (packets/s)").yFrom(0),
                timelines,
                part -> part.delivered() / part.seconds());
        draw(
                "rule-changes",
                chart("Rule changes", "Next hops changed (1/s)").yFrom(0),
                timelines,
                Interval::ruleChangesPerSecond);
        draw("in-flight", chart("Backlog", "In flight (packets)").yFrom(0), timelines, Interval::inFlight);
    }

    private LineChart chart(String title, String yLabel) {
        LineChart chart = new LineChart(title, "Time (s)", yLabel);
        if (experiment.timing().warmupSeconds() > 0) {
            chart.event(experiment.timing().warmupSeconds(), "warm-up ends");
        }
        experiment.events().stream()
                .collect(Collectors.groupingBy(
                        Event::atSeconds, Collectors.mapping(this::describe, Collectors.toList())))
                .forEach((at, texts) -> texts.stream().distinct().forEach(text -> chart.event(at, text)));
        return chart;
    }

    private void draw(String name, LineChart chart, List<Timeline> timelines, ToDoubleFunction<Interval> figure) {
        if (means(timelines, figure).getCount() > 0) {
            timelines.forEach(line ->
                    chart.add(line.variant().label(), line.variant().mode(), line.seconds(), line.estimates(figure)));
            page.figure(name, chart);
        }
    }

    private static DoubleSummaryStatistics means(List<Timeline> timelines, ToDoubleFunction<Interval> figure) {
        return timelines.stream()
                .flatMap(line -> line.estimates(figure).stream())
                .mapToDouble(Estimate::mean)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private String describe(Event event) {
        if (event instanceof Event.CableState cable) {
            return cableName(2 * cable.cable()) + (cable.up() ? " up" : " down");
        }
        if (event instanceof Event.NodeState node) {
            return experiment.topology().nodes().get(node.node()).name() + (node.up() ? " up" : " down");
        }
        return cableName(((Event.LinkChange) event).link() & ~1) + " changes";
    }

    private String cableName(int link) {
        Topology topology = experiment.topology();
        Link ends = topology.links().get(link);
        return topology.nodes().get(ends.from()).name() + "–"
                + topology.nodes().get(ends.to()).name();
    }

    private void maps() {
        List<Variant> measured = variants.stream()
                .filter(variant -> variant.links().linkCount() > 0)
                .toList();
        if (measured.isEmpty()) {
            return;
        }
        page.heading("Load on the links")
                .text(
                        "Each half arrow is one direction of a link; its width and colour give the share of its rate in use."
                                + (measured.size() > MOST_MAPS
                                        ? " The first " + MOST_MAPS + " modes are drawn; links.csv has all."
                                        : ""));
        measured.stream()
                .limit(MOST_MAPS)
                .forEach(variant -> page.figure(
                        "map-" + variant.label(),
                        new NetworkMap(variant.label(), experiment.topology()).load(variant.links())));
    }

    private void reproduction() {
        page.heading("To repeat it").code(results.command());
        List<String> facts = new ArrayList<>();
        facts.add("Seeds: " + experiment.seeds().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        experiment.modes().stream()
                .filter(choice -> !choice.parameters().isEmpty())
                .forEach(choice -> facts.add(choice.label() + ": "
                        + choice.parameters().entrySet().stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(", "))));
        facts.addAll(experiment.topology().assumptions());
        page.list(facts);
        if (!experiment.source().isEmpty()) {
            page.text("The scenario:").code(experiment.source());
        }
    }
}
