package org.pathwise.cli.paper;

import java.util.List;
import java.util.Map;
import org.pathwise.cli.report.LineChart;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.results.Variant;

/** The runs of a trial that vary one parameter. */
record Sweep(Trial trial, String parameter) {
    static List<Sweep> in(Trial trial) {
        return trial.variants().stream()
                .flatMap(variant -> swept(variant).keySet().stream())
                .distinct()
                .map(parameter -> new Sweep(trial, parameter))
                .toList();
    }

    /**
     * The mean time that a packet spends in the network, learning included, by Little's law. The mean over delivered
     * packets would flatter a value under which the packets that have far to go never arrive.
     */
    static Estimate delay(Variant variant) {
        return Estimate.of(variant.runs().stream().mapToDouble(Sweep::delay).toArray());
    }

    private static double delay(Run run) {
        double packetSeconds = run.intervals().stream()
                .mapToDouble(interval -> interval.inFlight() * interval.seconds())
                .sum();
        return packetSeconds
                / run.intervals().stream().mapToLong(Interval::sent).sum();
    }

    List<Variant> variants(String mode) {
        return trial.variants().stream()
                .filter(variant -> variant.mode().equals(mode) && swept(variant).containsKey(parameter))
                .toList();
    }

    double value(Variant variant) {
        return Double.parseDouble(swept(variant).getOrDefault(parameter, "NaN"));
    }

    LineChart chart() {
        LineChart chart = new LineChart("Sweep of " + parameter, parameter, "Mean time in the network (u.t.)").logY();
        trial.variants().stream().map(Variant::mode).distinct().forEach(mode -> {
            List<Variant> line = variants(mode);
            if (!line.isEmpty()) {
                double[] values = line.stream().mapToDouble(this::value).toArray();
                chart.add(mode, mode, values, line.stream().map(Sweep::delay).toList());
                if (values[0] > 0 && values[values.length - 1] >= 100 * values[0]) {
                    chart.logX();
                }
            }
        });
        return chart;
    }

    private static Map<String, String> swept(Variant variant) {
        return variant.runs().get(0).choice().swept();
    }
}
