package org.pathwise.cli.topology;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.pathwise.cli.input.Recipe;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Value;

/** Makes regular and random networks from a recipe such as {@code ring:8,rate=2Mbit/s}. */
final class Generators {
    static final String EXAMPLES = "grid:4x5, ring:8, line:3, fat-tree:4, waxman:50";

    private static final List<String> NAMES = List.of("grid", "ring", "line", "fat-tree", "waxman");
    private static final int MAX_FAT_TREE_PORTS = 32;

    private final Value source;
    private final Tree arguments;
    private final TopologyDraft draft;

    private Generators(Value source, Tree arguments) {
        this.source = source;
        this.arguments = arguments;
        draft = new TopologyDraft(source.text(), source.location());
    }

    static Optional<TopologyDraft> generate(Value description) {
        return Recipe.parse(description, NAMES, "size")
                .map(recipe -> new Generators(description, recipe.arguments()).make(recipe.name()));
    }

    private TopologyDraft make(String name) {
        List<String> keys = new ArrayList<>(LinkProperties.KEYS);
        keys.addAll(name.equals("waxman") ? List.of("size", "degree", "alpha", "seed") : List.of("size"));
        Value size = arguments
                .allow(keys)
                .findAny("size")
                .orElseThrow(() -> source.error("needs a size, as in " + EXAMPLES));
        switch (name) {
            case "grid" -> grid(size);
            case "ring" -> ring(size.integer(3, TopologyDraft.MAX_NODES));
            case "line" -> grid(1, size.integer(1, TopologyDraft.MAX_NODES));
            case "fat-tree" -> fatTree(size);
            default -> waxman(size.integer(2, TopologyDraft.MAX_NODES));
        }
        draft.fillGaps(LinkProperties.read(arguments).or(LinkProperties.of(LinkProperties.USUAL)));
        return draft;
    }

    private void grid(Value size) {
        String[] sides = size.text().split("[xX×]", 2);
        grid(
                size.part("rows", sides[0]).integer(1, TopologyDraft.MAX_NODES),
                size.part("columns", sides[sides.length - 1]).integer(1, TopologyDraft.MAX_NODES));
    }

    private void grid(int rows, int columns) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int node = add(column, row).number;
                if (column > 0) {
                    join(node - 1, node);
                }
                if (row > 0) {
                    join(node - columns, node);
                }
            }
        }
    }

    private void ring(int count) {
        for (int node = 0; node < count; node++) {
            double angle = 2 * Math.PI * node / count;
            add(Math.sin(angle), Math.cos(angle));
        }
        IntStream.range(0, count).forEach(node -> join(node, (node + 1) % count));
    }

    /** Al-Fares's: k pods of k switches, (k/2)² core switches, and k/2 hosts on each edge switch. */
    private void fatTree(Value size) {
        int ports = size.integer(2, MAX_FAT_TREE_PORTS);
        if (ports % 2 != 0) {
            throw size.error("must be even: it is the number of ports of each switch");
        }
        int half = ports / 2;
        int layer = ports * half;
        double height = layer / 4.0;
        Value none = size.part("hosts", "0");
        IntStream.range(0, layer).forEach(i -> add(i, 0).label("edge" + i).hostCount(size.part("hosts", "" + half)));
        IntStream.range(0, layer).forEach(i -> add(i, height).label("agg" + i).hostCount(none));
        IntStream.range(0, half * half)
                .forEach(i -> add(2 * i + 0.5, 2 * height).label("core" + i).hostCount(none));
        for (int i = 0; i < layer; i++) {
            for (int port = 0; port < half; port++) {
                join(i, layer + i - i % half + port);
                join(layer + i, 2 * layer + i % half * half + port);
            }
        }
    }

    /**
     * Grows the network in the unit square, so that it is connected: each new node joins degree / 2 earlier ones, drawn
     * with Waxman's weight exp(-distance / (alpha × diagonal)).
     */
    private void waxman(int count) {
        double degree =
                arguments.find("degree").map(value -> value.number(2, 20)).orElse(4.0);
        double reach = Math.sqrt(2)
                * arguments.find("alpha").map(value -> value.number(0.01, 100)).orElse(0.15);
        Random random = new Random(arguments
                .find("seed")
                .map(value -> value.integer(0, Integer.MAX_VALUE))
                .orElse(1));
        double[] x = random.doubles(count).toArray();
        double[] y = random.doubles(count).toArray();
        double[] weights = new double[count];
        for (int node = 0; node < count; node++) {
            add(x[node], y[node]);
            for (int other = 0; other < node; other++) {
                double dx = x[node] - x[other];
                double dy = y[node] - y[other];
                weights[other] = Math.exp(-Math.sqrt(dx * dx + dy * dy) / reach);
            }
            int wanted = (int) (degree / 2 + random.nextDouble());
            for (int link = 0; link < Math.min(node, wanted); link++) {
                int other = draw(weights, node, random);
                weights[other] = 0;
                join(other, node);
            }
        }
    }

    private static int draw(double[] weights, int count, Random random) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weights[i];
        }
        double left = total * random.nextDouble();
        int drawn = 0;
        for (int i = 0; i < count && left >= 0; i++) {
            drawn = weights[i] > 0 ? i : drawn;
            left -= weights[i];
        }
        return drawn;
    }

    private NodeDraft add(double x, double y) {
        return draft.addNode(source.part("node", String.valueOf(draft.nodes().size())))
                .at(x, y);
    }

    private void join(int a, int b) {
        draft.addCable(draft.nodes().get(a), draft.nodes().get(b), LinkProperties.UNKNOWN);
    }
}
