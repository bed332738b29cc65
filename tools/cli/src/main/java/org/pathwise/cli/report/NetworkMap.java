package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pathwise.cli.results.LinkActivity;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** A topology at its own coordinates, or laid out where it has none: bare, coloured by load, or with a tree on it. */
public final class NetworkMap implements Figure {
    private static final int MOST_NAMED_NODES = 250;
    private static final String CABLE = "#aab2bd";
    private static final String HIGHLIGHT = "#0072b2";

    /** Width says what colour says, for readers who cannot rely on colour. */
    private static final List<Grade> GRADES = List.of(
            new Grade(0, "< 25%", "#b4bcc7", 0.2),
            new Grade(0.25, "25–50%", "#74add1", 0.38),
            new Grade(0.5, "50–75%", "#2f74b5", 0.56),
            new Grade(0.75, "75–90%", "#e08214", 0.78),
            new Grade(0.9, "≥ 90%", "#8e0f24", 1));

    private final String title;
    private final Topology topology;
    private final SortedSet<Integer> highlighted = new TreeSet<>();
    private final Map<Integer, Role> roles = new HashMap<>();
    private LinkActivity load = LinkActivity.NONE;
    private String highlightMeaning = "";

    public NetworkMap(String title, Topology topology) {
        this.title = title;
        this.topology = topology;
    }

    /** Draws each direction of a cable by its utilisation. */
    public NetworkMap load(LinkActivity utilization) {
        load = utilization;
        return this;
    }

    /** Makes cables stand out, each given by either of its links, and says in the legend why. */
    public NetworkMap highlight(Collection<Integer> links, String meaning) {
        highlighted.addAll(links);
        highlightMeaning = meaning;
        return this;
    }

    public NetworkMap mark(int node, Role role) {
        roles.put(node, role);
        return this;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String toSvg() {
        MapGeometry map = new MapGeometry(topology);
        Legend legend = new Legend(map.width, map.bottom);
        List<Svg> parts = new ArrayList<>();
        parts.add(
                Svg.text(map.width / 2, 20, "middle", Svg.shortened(title, 68)).set("font-weight", "bold"));
        if (load.linkCount() == 0) {
            for (int link = 0; link < topology.links().size(); link += 2) {
                parts.add(stroke(map.cable(link), CABLE, map.thickness(0.3)).explained(ends(link, " – ")));
            }
        } else {
            drawLoad(map, parts, legend);
        }
        for (int link : highlighted) {
            parts.add(stroke(map.cable(link), HIGHLIGHT, map.thickness(0.9)).explained(ends(link, " – ")));
        }
        if (!highlighted.isEmpty()) {
            legend.add(highlightMeaning, stroke("M0 0H" + Legend.SAMPLE_WIDTH, HIGHLIGHT, 4));
        }
        drawNodes(map, parts);
        roles.values().stream()
                .distinct()
                .sorted()
                .forEach(role -> legend.add(role.name().toLowerCase(Locale.ROOT), role.symbol(22, 0, 6)));
        parts.addAll(legend.entries());
        return Svg.document(title, map.width, legend.bottom(), parts);
    }

    private void drawLoad(MapGeometry map, List<Svg> parts, Legend legend) {
        IntStream.range(0, load.linkCount())
                .boxed()
                .sorted(Comparator.comparingDouble(load::utilization))
                .forEach(link -> {
                    double utilization = load.utilization(link);
                    Grade grade = GRADES.get((int) GRADES.stream()
                            .skip(1)
                            .filter(g -> utilization >= g.from)
                            .count());
                    parts.add(Svg.of("path", "d", map.lane(link, map.thickness(grade.width)), "fill", grade.colour)
                            .explained(ends(link, " → ") + ": " + Math.round(100 * utilization) + "%"));
                });
        GRADES.forEach(
                grade -> legend.add(grade.text, stroke("M8 0H" + Legend.SAMPLE_WIDTH, grade.colour, 6 * grade.width)));
    }

    private void drawNodes(MapGeometry map, List<Svg> parts) {
        int count = topology.nodes().size();
        boolean inside = map.radius >= 8 && IntStream.range(0, count).allMatch(n -> Svg.widthOf(name(n), 1) < 1.7);
        for (int node = 0; node < count; node++) {
            Role role = roles.get(node);
            double radius = role == null ? map.radius : Math.max(4.5, map.radius);
            Svg symbol = role == null
                    ? circle(map.x(node), map.y(node), radius, "#fff")
                    : role.symbol(map.x(node), map.y(node), radius);
            parts.add(symbol.explained(name(node)));
            if (inside) {
                parts.add(Svg.text(map.x(node), map.y(node) + 0.33 * radius, "middle", name(node))
                        .set("font-size", 0.95 * radius));
            }
        }
        MapLabels labels = new MapLabels(map, count);
        IntStream.range(0, inside ? 0 : count)
                .filter(node -> count <= MOST_NAMED_NODES || roles.containsKey(node))
                .boxed()
                .sorted(Comparator.comparing(node -> !roles.containsKey(node)))
                .forEach(node -> labels.place(node, name(node)).ifPresent(parts::add));
    }

    private String name(int node) {
        return topology.nodes().get(node).name();
    }

    private String ends(int link, String between) {
        Link ends = topology.links().get(link);
        return name(ends.from()) + between + name(ends.to());
    }

    private static Svg stroke(String path, String colour, double width) {
        return Svg.of("path", "d", path, "stroke", colour, "stroke-width", width);
    }

    private static Svg circle(double x, double y, double radius, String fill) {
        return Svg.of("circle", "cx", x, "cy", y, "r", radius, "fill", fill, "stroke", Svg.INK)
                .set("stroke-width", Math.min(1, radius / 4));
    }

    /** What a switch is to a multicast tree. */
    public enum Role {
        SOURCE,
        RECEIVER;

        private Svg symbol(double x, double y, double radius) {
            return this == RECEIVER
                    ? circle(x, y, radius, "#56b4e9")
                    : Svg.of("rect", "x", x - radius, "y", y - radius, "width", 2 * radius, "height", 2 * radius)
                            .set("fill", "#f0b429", "stroke", Svg.INK);
        }
    }

    private record Grade(double from, String text, String colour, double width) {}
}
