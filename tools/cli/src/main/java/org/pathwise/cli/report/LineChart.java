package org.pathwise.cli.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pathwise.cli.results.CsvFile;
import org.pathwise.cli.results.Estimate;

/** Lines with confidence bands, one colour for each mode. A mean that is NaN leaves a gap. */
public final class LineChart implements Figure {
    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final List<Series> series = new ArrayList<>();
    private final SortedMap<Double, String> events = new TreeMap<>();
    private final SortedMap<Double, String> levels = new TreeMap<>();
    private boolean logX;
    private boolean logY;
    private double yFrom = Double.NaN;
    private double yLimit = Double.POSITIVE_INFINITY;

    /** The labels name their units: "Delay (ms)". */
    public LineChart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    /** Adds a line, from left to right. Its mode, which may be any name, picks the colour. */
    public LineChart add(String label, String mode, double[] x, List<Estimate> y) {
        series.add(new Series(
                label,
                mode,
                IntStream.range(0, x.length)
                        .mapToObj(i -> new Point(x[i], y.get(i)))
                        .toList()));
        return this;
    }

    /** Marks a moment with a vertical line. */
    public LineChart event(double x, String text) {
        events.merge(x, text, (first, next) -> first + ", " + next);
        return this;
    }

    /** Marks a value, such as the optimum, with a horizontal line. */
    public LineChart level(double y, String text) {
        levels.put(y, text);
        return this;
    }

    /** Points at or below 0 are left out. */
    public LineChart logX() {
        logX = true;
        return this;
    }

    public LineChart logY() {
        logY = true;
        return this;
    }

    /** Makes the y axis reach down to a value, usually 0. */
    public LineChart yFrom(double y) {
        yFrom = y;
        return this;
    }

    /** Lets higher values run off the top, so that a jam does not flatten the other lines. */
    public LineChart yLimit(double y) {
        yLimit = y;
        return this;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String toSvg() {
        DoubleStream xs = series.stream().flatMap(line -> line.points.stream()).mapToDouble(Point::x);
        DoubleStream ys = DoubleStream.concat(
                        series.stream().flatMap(line -> line.points.stream()).flatMapToDouble(this::heights),
                        DoubleStream.concat(levels.keySet().stream().mapToDouble(y -> y), DoubleStream.of(yFrom)))
                .filter(Double::isFinite)
                .map(y -> Math.min(y, yLimit));
        Plot plot = new Plot(axis(xs, logX, false), axis(ys, logY, true));
        plot.frame(title, xLabel, yLabel);
        plot.events(events);
        levels.forEach(plot::level);
        List<Pen> pens = Pen.forModes(series.stream().map(Series::mode).toList());
        for (int i = 0; i < pens.size(); i++) {
            List<Point> points = series.get(i).points.stream()
                    .filter(point -> !logX || point.x > 0)
                    .toList();
            plot.line(series.get(i).label, points, pens.get(i), (i + 0.5) / pens.size());
        }
        return plot.toSvg(title);
    }

    void writeCsv(Path file) throws IOException {
        try (CsvFile csv = new CsvFile(file, "label", "mode", xLabel, yLabel, "margin95")) {
            for (Series line : series) {
                for (Point point : line.points) {
                    csv.row(line.label, line.mode, point.x, point.y.mean(), point.y.margin());
                }
            }
        }
    }

    /** The band of a few seeds can be far wider than any value, so the axis makes room for only part of it. */
    private DoubleStream heights(Point point) {
        double mean = point.y.mean();
        double margin = Math.min(point.y.margin(), 0.1 * Math.abs(mean));
        return DoubleStream.of(mean - margin, mean + margin);
    }

    private static Axis axis(DoubleStream values, boolean logarithmic, boolean padded) {
        return logarithmic
                ? Axis.logarithmic(values.filter(value -> value > 0).summaryStatistics())
                : Axis.linear(values.summaryStatistics(), padded);
    }

    record Point(double x, Estimate y) {}

    private record Series(String label, String mode, List<Point> points) {}
}
