package org.pathwise.cli.report;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.List;

/** An SVG element. Text and attributes are escaped, so names from users' files stay text. */
final class Svg extends ContainerTag<Svg> {
    static final String INK = "#1b1f24";
    static final String FAINT = "#59636e";
    static final double FONT_SIZE = 13;

    private Svg(String name) {
        super(name);
    }

    /** An element with attributes: name, value, name, value. */
    static Svg of(String name, Object... attributes) {
        return new Svg(name).set(attributes);
    }

    static String document(String title, double width, double height, List<? extends DomContent> content) {
        return of("svg", "xmlns", "http://www.w3.org/2000/svg", "role", "img", "width", width, "height", height)
                .set("viewBox", "0 0 " + point(width, height), "aria-label", printable(title))
                .set("font-family", "Helvetica, Arial, sans-serif", "font-size", FONT_SIZE, "fill", INK)
                .with(of("rect", "width", width, "height", height, "fill", "#fff"))
                .with(content)
                .render();
    }

    /** @param anchor start, middle or end */
    static Svg text(double x, double y, String anchor, String text) {
        return of("text", "x", x, "y", y, "text-anchor", anchor).withText(printable(text));
    }

    static Svg line(double x1, double y1, double x2, double y2, String colour) {
        return of("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour);
    }

    static String point(double x, double y) {
        return number(x) + " " + number(y);
    }

    /** A generous guess: the reader's fonts are unknown. */
    static double widthOf(String text, double fontSize) {
        return fontSize
                * text.codePoints()
                        .mapToDouble(letter -> letter < 0x2e80 ? 0.56 : 1)
                        .sum();
    }

    static String shortened(String text, int letters) {
        return text.codePointCount(0, text.length()) <= letters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, letters - 1)) + "…";
    }

    Svg set(Object... attributes) {
        for (int i = 0; i < attributes.length; i += 2) {
            attr((String) attributes[i], attributes[i + 1] instanceof Double value ? number(value) : attributes[i + 1]);
        }
        return this;
    }

    /** Adds what a browser shows under the pointer. */
    Svg explained(String tooltip) {
        return with(of("title").withText(printable(tooltip)));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** XML has no way to write most control characters. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
    }
}
