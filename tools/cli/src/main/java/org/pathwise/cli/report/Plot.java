package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.pathwise.cli.report.LineChart.Point;

/** Draws a {@link LineChart}, at a size whose text stays legible in one column of a paper. */
final class Plot {
    private static final double WIDTH = 520;
    private static final double RIGHT = 500;
    private static final double TOP = 36;
    private static final double BOTTOM = 276;
    private static final double SMALL_FONT = 11;
    private static final int MARKERS_PER_LINE = 7;

    private final Axis xAxis;
    private final Axis yAxis;
    private final double left;
    private final List<Svg> frame = new ArrayList<>();
    private final List<Svg> bands = new ArrayList<>();
    private final List<Svg> lines = new ArrayList<>();
    private final List<Svg> above = new ArrayList<>();
    private final Legend legend = new Legend(WIDTH, BOTTOM + 44);

    Plot(Axis xAxis, Axis yAxis) {
        this.xAxis = xAxis;
        this.yAxis = yAxis;
        left = yAxis.ticks().stream()
                .mapToDouble(tick -> 32 + 1.1 * Svg.widthOf(Axis.label(tick), Svg.FONT_SIZE))
                .reduce(66, Math::max);
    }

    void frame(String title, String xLabel, String yLabel) {
        frame.add(Svg.text(WIDTH / 2, 20, "middle", Svg.shortened(title, 68)).set("font-weight", "bold"));
        for (double tick : yAxis.ticks()) {
            frame.add(Svg.line(left, y(tick), RIGHT, y(tick), "#e3e6ea"));
            frame.add(Svg.text(left - 6, y(tick) + 4, "end", Axis.label(tick)));
        }
        for (double tick : xAxis.ticks()) {
            frame.add(Svg.line(x(tick), BOTTOM, x(tick), BOTTOM + 4, Svg.INK));
            frame.add(Svg.text(x(tick), BOTTOM + 18, "middle", Axis.label(tick)));
        }
        frame.add(Svg.line(left, TOP, left, BOTTOM, Svg.INK));
        frame.add(Svg.line(left, BOTTOM, RIGHT, BOTTOM, Svg.INK));
        frame.add(Svg.text((left + RIGHT) / 2, BOTTOM + 36, "middle", scaled(xLabel, xAxis)));
        frame.add(Svg.text(-(TOP + BOTTOM) / 2, 16, "middle", scaled(yLabel, yAxis))
                .set("transform", "rotate(-90)"));
    }

    /** Where events crowd, each keeps its line but only some their text. */
    void events(SortedMap<Double, String> events) {
        double lastLabelled = Double.NEGATIVE_INFINITY;
        for (double at : events.keySet()) {
            if (at < xAxis.low() || at > xAxis.high()) {
                continue;
            }
            String text = events.getOrDefault(at, "");
            frame.add(reference(x(at), TOP, x(at), BOTTOM).explained(text));
            if (x(at) - lastLabelled > SMALL_FONT) {
                frame.add(note(-TOP - 2, x(at) - 4, Svg.shortened(text, 34)).set("transform", "rotate(-90)"));
                lastLabelled = x(at);
            }
        }
    }

    void level(double value, String text) {
        frame.add(reference(left, y(value), RIGHT, y(value)));
        above.add(note(RIGHT - 2, y(value) - 4, text));
    }

    /** @param phase from 0 to 1; it shifts the markers, so that those of lines that coincide all show */
    void line(String label, List<Point> points, Pen pen, double phase) {
        int stride = points.size() <= 2 * MARKERS_PER_LINE ? 1 : points.size() / MARKERS_PER_LINE;
        int start = 0;
        for (int i = 0; i <= points.size(); i++) {
            if (i == points.size() || !Double.isFinite(points.get(i).y().mean())) {
                stretch(points.subList(start, i), pen);
                start = i + 1;
            } else if (i % stride == (int) (phase * stride)) {
                marker(points.get(i), pen);
            }
        }
        legend.add(label, pen.stroke("M0 0H" + Legend.SAMPLE_WIDTH), pen.markerAt(Legend.SAMPLE_WIDTH / 2, 0));
    }

    String toSvg(String title) {
        // A nested viewport clips without an id, which would clash among the figures of one page.
        double height = BOTTOM - TOP + 2;
        Svg clipped = Svg.of("svg", "x", left, "y", TOP - 1, "width", RIGHT - left, "height", height)
                .set("viewBox", Svg.point(left, TOP - 1) + " " + Svg.point(RIGHT - left, height))
                .with(bands)
                .with(lines);
        Svg all = Svg.of("g").with(frame).with(clipped).with(above).with(legend.entries());
        return Svg.document(title, WIDTH, legend.bottom(), List.of(all));
    }

    private void stretch(List<Point> points, Pen pen) {
        if (points.size() == 1) {
            marker(points.get(0), pen);
        } else if (points.size() > 1) {
            lines.add(pen.stroke("M" + String.join(" ", trace(points, 0))));
        }
        if (points.stream().anyMatch(point -> point.y().margin() > 0)) {
            List<String> outline = trace(points, 1);
            trace(points, -1).forEach(corner -> outline.add(points.size(), corner));
            bands.add(Svg.of("path", "d", "M" + String.join(" ", outline) + "z", "fill", pen.colour(), "opacity", 0.13)
                    .set("stroke", points.size() == 1 ? pen.colour() : "none", "stroke-width", 4));
        }
    }

    private List<String> trace(List<Point> points, int margins) {
        List<String> corners = new ArrayList<>();
        for (Point point : points) {
            corners.add(Svg.point(
                    x(point.x()), y(point.y().mean() + margins * point.y().margin())));
        }
        return corners;
    }

    private void marker(Point point, Pen pen) {
        double y = y(point.y().mean());
        if (y >= TOP - 1 && y <= BOTTOM + 1) {
            above.add(pen.markerAt(x(point.x()), y));
        }
    }

    private static Svg reference(double x1, double y1, double x2, double y2) {
        return Svg.line(x1, y1, x2, y2, Svg.FAINT).set("stroke-dasharray", "1.5 3");
    }

    private static Svg note(double x, double y, String text) {
        return Svg.text(x, y, "end", text)
                .set("font-size", SMALL_FONT, "fill", Svg.FAINT)
                .set("stroke", "#fff", "stroke-width", 2.5, "paint-order", "stroke");
    }

    private static String scaled(String label, Axis axis) {
        return axis.logarithmic() ? label + ", log scale" : label;
    }

    private double x(double value) {
        return left + (RIGHT - left) * xAxis.share(value);
    }

    private double y(double value) {
        return BOTTOM - (BOTTOM - TOP) * yAxis.share(value);
    }
}
