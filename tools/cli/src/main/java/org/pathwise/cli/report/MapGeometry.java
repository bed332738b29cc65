package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Node;
import org.pathwise.cli.topology.Position;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.layout.Layout;

/** Where the switches and links of a {@link NetworkMap} lie on the paper. */
final class MapGeometry {
    private static final double MARGIN = 34;
    private static final double TOP = 52;

    final double width;
    final double bottom;
    final double radius;

    private final Topology topology;
    private final Layout layout;
    private final double scale;

    /** For each cable, how many places it lies to the right of the straight line, seen from its lower-numbered end. */
    private final double[] places;

    MapGeometry(Topology topology) {
        this.topology = topology;
        List<Optional<Position>> positions =
                topology.nodes().stream().map(Node::position).toList();
        double latitude = positions.stream()
                .flatMap(Optional::stream)
                .mapToDouble(Position::y)
                .average()
                .orElse(0);
        double narrowing = topology.geographic() ? Math.cos(Math.toRadians(latitude)) : 1;
        layout = Layout.of(
                topology.network(),
                positions.stream()
                        .mapToDouble(at -> narrowing * at.map(Position::x).orElse(Double.NaN))
                        .toArray(),
                positions.stream()
                        .mapToDouble(at -> at.map(Position::y).orElse(Double.NaN))
                        .toArray());
        double spacing = layout.spacing();
        width = Math.max(520, Math.min(1100, 36 / spacing));
        scale = (width - 2 * MARGIN) / Math.max(1, layout.height() / 0.8);
        radius = Math.max(2, Math.min(12, 0.22 * spacing * scale));
        bottom = TOP + layout.height() * scale + 26;
        places = parallelPlaces(topology);
    }

    double x(int node) {
        return width / 2 + (layout.x(node) - layout.width() / 2) * scale;
    }

    double y(int node) {
        return TOP + layout.y(node) * scale;
    }

    /** A width for a link: 1 is the widest that fits beside its other direction. */
    double thickness(double share) {
        return share * (1.6 + 0.36 * radius);
    }

    /** The path of a cable, from centre to centre. */
    String cable(int link) {
        return "M" + along(link, 0, 0) + " " + along(link, length(link), 0);
    }

    /** The outline of half an arrow, on the right-hand side of the way that it points. */
    String lane(int link, double thickness) {
        double start = Math.min(radius, 0.3 * length(link));
        double end = length(link) - start;
        double neck = end - Math.min(4 + 1.6 * thickness, 0.5 * (end - start));
        double inner = 0.5;
        double outer = inner + thickness;
        return "M"
                + String.join(
                        " ",
                        along(link, start, inner),
                        along(link, end, inner),
                        along(link, neck, outer + 0.25 * radius),
                        along(link, neck, outer),
                        along(link, start, outer))
                + "z";
    }

    private double length(int link) {
        Link ends = topology.links().get(link);
        return Math.max(0.01, Math.hypot(x(ends.to()) - x(ends.from()), y(ends.to()) - y(ends.from())));
    }

    private String along(int link, double ahead, double right) {
        Link ends = topology.links().get(link);
        double dx = (x(ends.to()) - x(ends.from())) / length(link);
        double dy = (y(ends.to()) - y(ends.from())) / length(link);
        double aside = right + Integer.signum(ends.to() - ends.from()) * places[link / 2] * thickness(1.7);
        return Svg.point(x(ends.from()) + ahead * dx - aside * dy, y(ends.from()) + ahead * dy + aside * dx);
    }

    private static double[] parallelPlaces(Topology topology) {
        Map<List<Integer>, List<Integer>> bundles = new HashMap<>();
        for (int cable = 0; cable < topology.cableCount(); cable++) {
            Link link = topology.links().get(2 * cable);
            List<Integer> ends = List.of(Math.min(link.from(), link.to()), Math.max(link.from(), link.to()));
            bundles.computeIfAbsent(ends, key -> new ArrayList<>()).add(cable);
        }
        double[] places = new double[topology.cableCount()];
        for (List<Integer> bundle : bundles.values()) {
            for (int place = 0; place < bundle.size(); place++) {
                places[bundle.get(place)] = place - (bundle.size() - 1) / 2.0;
            }
        }
        return places;
    }
}
