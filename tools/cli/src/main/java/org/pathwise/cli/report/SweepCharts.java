package org.pathwise.cli.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pathwise.cli.results.Metric;
import org.pathwise.cli.results.Variant;

/** Delay and loss against each numeric parameter that an experiment swept. */
final class SweepCharts {
    private static final String NUMBER = "-?\\d*\\.?\\d+([eE][-+]?\\d+)?";

    private SweepCharts() {}

    static void addTo(ReportPage page, List<Variant> variants) {
        variants.stream()
                .flatMap(variant -> swept(variant).keySet().stream())
                .distinct()
                .forEach(parameter -> {
                    Map<String, List<Variant>> lines = variants.stream()
                            .filter(variant ->
                                    swept(variant).getOrDefault(parameter, "").matches(NUMBER))
                            .collect(Collectors.groupingBy(
                                    variant -> variant.label()
                                            .replace(
                                                    " " + parameter + "="
                                                            + swept(variant).get(parameter),
                                                    ""),
                                    LinkedHashMap::new,
                                    Collectors.toList()));
                    if (!lines.isEmpty()) {
                        page.heading("Sweep of " + parameter)
                                .figure(
                                        "sweep-" + parameter + "-delay",
                                        chart("One-way delay", Metric.MEAN_DELAY, parameter, lines))
                                .figure("sweep-" + parameter + "-loss", chart("Loss", Metric.LOSS, parameter, lines));
                    }
                });
    }

    private static LineChart chart(String title, Metric metric, String parameter, Map<String, List<Variant>> lines) {
        LineChart chart = new LineChart(title, parameter, metric.heading()).yFrom(0);
        lines.forEach((label, line) -> {
            List<Variant> rising = line.stream()
                    .sorted(Comparator.comparingDouble(v -> value(v, parameter)))
                    .toList();
            chart.add(
                    label,
                    line.get(0).mode(),
                    rising.stream()
                            .mapToDouble(variant -> value(variant, parameter))
                            .toArray(),
                    rising.stream()
                            .map(variant -> metric.scaled(variant.estimate(metric)))
                            .toList());
        });
        return chart;
    }

    private static double value(Variant variant, String parameter) {
        return Double.parseDouble(swept(variant).getOrDefault(parameter, "NaN"));
    }

    private static Map<String, String> swept(Variant variant) {
        return variant.runs().get(0).choice().swept();
    }
}
