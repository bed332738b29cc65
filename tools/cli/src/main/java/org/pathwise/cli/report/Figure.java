package org.pathwise.cli.report;

/** A picture that stands in a report, or alone in a file. */
public sealed interface Figure permits LineChart, NetworkMap {
    String title();

    /** A whole SVG document that needs no script, style sheet or font file. */
    String toSvg();
}
