package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes names beside switches, where they cover neither a switch nor another name. */
final class MapLabels {
    private static final double FONT_SIZE = 10.5;
    private static final int MOST_LETTERS = 18;

    private final MapGeometry map;
    private final List<Box> taken = new ArrayList<>();

    MapLabels(MapGeometry map, int nodeCount) {
        this.map = map;
        for (int node = 0; node < nodeCount; node++) {
            taken.add(new Box(map.x(node), map.y(node), map.radius, map.radius));
        }
    }

    /** Empty if there is no room. */
    Optional<Svg> place(int node, String name) {
        String text = Svg.shortened(name, MOST_LETTERS);
        double halfWidth = Svg.widthOf(text, FONT_SIZE) / 2;
        double across = map.radius + halfWidth + 2;
        double down = map.radius + FONT_SIZE / 2 + 2;
        double inside = Math.max(halfWidth, Math.min(map.width - halfWidth, map.x(node))) - map.x(node);
        for (double[] shift : new double[][] {{inside, -down}, {inside, down}, {across, 0}, {-across, 0}}) {
            Box box = new Box(map.x(node) + shift[0], map.y(node) + shift[1], halfWidth, FONT_SIZE / 2);
            if (box.x >= halfWidth
                    && box.x <= map.width - halfWidth
                    && taken.stream().noneMatch(box::overlaps)) {
                taken.add(box);
                return Optional.of(Svg.text(box.x, box.y + 0.35 * FONT_SIZE, "middle", text)
                        .set("font-size", FONT_SIZE, "stroke", "#fff", "stroke-width", 2.5, "paint-order", "stroke"));
            }
        }
        return Optional.empty();
    }

    /** Around a centre. */
    private record Box(double x, double y, double halfWidth, double halfHeight) {
        boolean overlaps(Box other) {
            return Math.abs(x - other.x) < halfWidth + other.halfWidth
                    && Math.abs(y - other.y) < halfHeight + other.halfHeight;
        }
    }
}
