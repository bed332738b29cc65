package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How a series is drawn. Dashes and markers tell series apart without colour; the colour tells the mode. */
record Pen(String colour, String dashes, String marker) {
    /** Each keeps the pen of its place in every figure. Other modes take the places after them. */
    private static final List<String> MODES = List.of(
            "shortest-path", "td", "q-routing", "min-delay", "bellman-ford", "aco", "aco-nn", "ecmp", "oracle", "off");

    /** Mostly Okabe and Ito's, and Paul Tol's, which stay distinct under the common colour deficiencies. */
    private static final int[] COLOURS = {
        0x222222, 0x0072b2, 0xe69f00, 0x009e73, 0x56b4e9, 0xcc79a7, 0x882255, 0xd55e00, 0x808080, 0x999933, 0x332288,
        0x44aa99, 0xaa4499
    };

    private static final List<String> DASHES = List.of("7 3", "none", "2 2.5", "none", "9 3 2 3", "4 2", "12 3", "1 2");
    private static final List<String> MARKERS = List.of(
            "m-3.2 -3.2h6.4v6.4h-6.4z",
            "m-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0",
            "m0 -4.5l4.2 7.5h-8.4z",
            "m0 -4.8l4.4 4.8l-4.4 4.8l-4.4 -4.8z",
            "m0 4.5l4.2 -7.5h-8.4z",
            "m-1.3 -4.3h2.6v3h3v2.6h-3v3h-2.6v-3h-3v-2.6h3z",
            "m4.5 0l-7.5 4.2v-8.4z",
            "m-4.5 0l7.5 4.2v-8.4z",
            "m-4 -4h8l-8 8h8z");

    /** A pen for each series, given its mode. Series of one mode, as in a sweep, get shades of its colour. */
    static List<Pen> forModes(List<String> modes) {
        List<String> known = new ArrayList<>(MODES);
        modes.stream().distinct().filter(mode -> !MODES.contains(mode)).forEach(known::add);
        List<Pen> pens = new ArrayList<>();
        for (String mode : modes) {
            int place = known.indexOf(mode);
            int shades = Collections.frequency(modes, mode);
            int shade = Collections.frequency(modes.subList(0, pens.size()), mode);
            int style = shades > 1 ? pens.size() : place;
            pens.add(new Pen(
                    shaded(COLOURS[place % COLOURS.length], shades > 1 ? shade / (shades - 1.0) - 0.5 : 0),
                    DASHES.get(style % DASHES.size()),
                    MARKERS.get(style % MARKERS.size())));
        }
        return pens;
    }

    Svg stroke(String path) {
        return Svg.of("path", "d", path, "fill", "none", "stroke", colour, "stroke-width", 1.8)
                .set("stroke-dasharray", dashes, "stroke-linejoin", "round");
    }

    Svg markerAt(double x, double y) {
        return Svg.of("path", "d", "M" + Svg.point(x, y) + marker, "fill", colour, "stroke", "#fff")
                .set("stroke-width", 0.6);
    }

    /** Toward black for a negative amount, and toward white for a positive one. */
    private static String shaded(int rgb, double amount) {
        StringBuilder hex = new StringBuilder("#");
        for (int shift = 16; shift >= 0; shift -= 8) {
            int channel = (rgb >> shift) & 0xff;
            hex.append(String.format("%02x", Math.round(channel + amount * (amount < 0 ? channel : 255 - channel))));
        }
        return hex.toString();
    }
}
