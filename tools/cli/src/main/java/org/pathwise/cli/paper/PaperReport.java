package org.pathwise.cli.paper;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pathwise.cli.report.LineChart;
import org.pathwise.cli.report.ReportPage;
import org.pathwise.cli.report.Timeline;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Metric;
import org.pathwise.cli.results.Table;
import org.pathwise.cli.results.Variant;
import org.pathwise.cli.scenario.Event;

/** The claims, the paper's figures redrawn, and the sweeps, as one page. */
final class PaperReport {
    private static final String TIME = "Time (u.t.)";
    private static final String DELAY = "Mean routing time (u.t.)";

    private PaperReport() {}

    static ReportPage of(Trials trials, List<Claim> claims, String command) {
        ReportPage page = new ReportPage("TD-Routing, reproduced")
                .text("The experiments of Túpac Valdivia, Vellasco and Pacheco, “An Adaptive Network Routing Strategy"
                        + " with Temporal Differences”, on the 36-node grid. Times are in its unit, u.t., and loads in"
                        + " packets per u.t. Lines are means over the seeds, and bands are 95% confidence intervals.")
                .heading("The paper's claims")
                .table(table(claims))
                .list(Claims.READINGS)
                .heading("Figures")
                .figure("figure-4", delay("Figure 4: learning under low load", trials.low()))
                .figure("figure-5", delay("Figure 5: learning under high load", trials.high()))
                .figure("figure-6", loadSteps(delay("Figure 6: delay as the load changes", trials.varying()), trials))
                .figure("figure-7", loadSteps(routeLengths(trials.varying()), trials))
                .figure("figure-8", ramp(trials.ramp()))
                .figure("figure-10", rewiring("Figure 10: a link moves, under low load", trials.rewireLow()))
                .figure("figure-11", rewiring("Figure 11: a link moves, under high load", trials.rewireHigh()))
                .text("The paper's text does not name the link that moves. Here the bridge 20–21 moves to 14–15.")
                .heading("Sweeps")
                .text("Each varies one parameter while learning from nothing under the high load.");
        Sweep.in(trials.sweeps()).forEach(sweep -> page.figure("sweep-" + sweep.parameter(), sweep.chart()));
        page.heading("Every mode at the end of each experiment").table(endings(trials));
        page.heading("To repeat it")
                .code(command)
                .text("Seeds: " + trials.low().experiment().seeds() + ". simulate runs each scenario by itself.");
        Stream.concat(trials.drawn().stream(), Stream.of(trials.sweeps()))
                .forEach(trial -> page.text("paper-" + trial.name())
                        .code(trial.experiment().source()));
        return page;
    }

    static Table table(List<Claim> claims) {
        return new Table(
                List.of("Where", "Claim", "Verdict", "Measured"),
                claims.stream()
                        .map(claim -> List.of(claim.where(), claim.statement(), claim.verdict(), claim.evidence()))
                        .toList());
    }

    private static Table endings(Trials trials) {
        return new Table(
                List.of("Experiment", "Mode", "Routing time (u.t.)", "Hops", "Jammed"),
                Stream.of(trials.low(), trials.high(), trials.varying())
                        .flatMap(trial -> trial.variants().stream()
                                .map(variant -> List.of(
                                        trial.name(),
                                        variant.label(),
                                        variant.estimate(Metric.MEAN_DELAY)
                                                .times(0.001)
                                                .format(2),
                                        variant.estimate(Metric.HOPS).format(2),
                                        trial.jams(variant.label()) ? "yes" : "no")))
                        .toList());
    }

    private static LineChart delay(String title, Trial trial) {
        return draw(new LineChart(title, TIME, DELAY).logY(), trial, Trial::delay);
    }

    private static LineChart routeLengths(Trial trial) {
        LineChart chart = new LineChart("Figure 7: route length as the load changes", TIME, "Mean route length (hops)");
        return draw(chart.yLimit(10), trial, Interval::meanHops);
    }

    private static LineChart loadSteps(LineChart chart, Trials trials) {
        Trial trial = trials.varying();
        trial.experiment().phases().stream()
                .skip(1)
                .forEach(phase ->
                        chart.event(phase.startSeconds(), "load " + Math.round(trial.loadAt(phase.startSeconds()))));
        return chart;
    }

    private static LineChart ramp(Trial trial) {
        LineChart chart = new LineChart("Figure 8: a rising load", "Load (packets per u.t.)", DELAY).logY();
        int learning = (int) (trial.experiment().timing().warmupSeconds()
                / trial.experiment().timing().intervalSeconds());
        for (Variant variant : trial.variants()) {
            List<List<Interval>> points = Trial.timeline(variant).points();
            Timeline rising = new Timeline(variant, points.subList(learning, points.size()));
            double[] loads = Arrays.stream(rising.seconds()).map(trial::loadAt).toArray();
            chart.add(variant.label(), variant.mode(), loads, rising.estimates(Trial::delay));
        }
        return chart;
    }

    private static LineChart rewiring(String title, Trial trial) {
        LineChart chart = delay(title, trial);
        trial.experiment().events().stream()
                .mapToDouble(Event::atSeconds)
                .filter(time -> time > 0)
                .distinct()
                .forEach(time -> chart.event(time, "link moves"));
        return chart;
    }

    private static LineChart draw(LineChart chart, Trial trial, ToDoubleFunction<Interval> figure) {
        for (Variant variant : trial.variants()) {
            Timeline line = Trial.timeline(variant);
            chart.add(variant.label(), variant.mode(), line.seconds(), line.estimates(figure));
        }
        return chart;
    }
}
