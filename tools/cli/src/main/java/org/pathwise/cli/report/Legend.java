package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.List;

/** Samples with their meanings, in rows that wrap. */
final class Legend {
    /** A sample is drawn from (0, 0) to this far right. */
    static final double SAMPLE_WIDTH = 30;

    private static final double ROW_HEIGHT = 19;
    private static final double MARGIN = 14;
    private static final int MOST_LETTERS = 60;

    private final double width;
    private final double top;
    private final List<Svg> entries = new ArrayList<>();
    private double x = MARGIN;
    private int row;

    Legend(double width, double top) {
        this.width = width;
        this.top = top;
    }

    void add(String meaning, Svg... sample) {
        String text = Svg.shortened(meaning, MOST_LETTERS);
        double indent = sample.length == 0 ? 0 : SAMPLE_WIDTH + 5;
        double needed = indent + Svg.widthOf(text, Svg.FONT_SIZE - 1);
        if (x + needed > width && !entries.isEmpty()) {
            x = MARGIN;
            row++;
        }
        entries.add(Svg.of("g", "transform", "translate(" + Svg.point(x, top + (row + 0.5) * ROW_HEIGHT) + ")")
                .with(sample)
                .with(Svg.text(indent, 4, "start", text).set("font-size", Svg.FONT_SIZE - 1)));
        x += needed + 12;
    }

    List<Svg> entries() {
        return entries;
    }

    double bottom() {
        return top + (entries.isEmpty() ? 0 : (row + 1) * ROW_HEIGHT) + 6;
    }
}
