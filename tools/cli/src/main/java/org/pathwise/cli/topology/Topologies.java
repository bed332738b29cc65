package org.pathwise.cli.topology;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pathwise.cli.input.BadInputException;

/** Finds a topology by name. */
public final class Topologies {
    private static final String GRID = "0-1 1-2 3-4 4-5 6-7 7-8 9-10 10-11 12-13 13-14 15-16 16-17 18-19 19-20 20-21"
            + " 21-22 22-23 25-26 27-28 30-31 31-32 32-33 33-34 34-35 0-6 1-7 2-8 3-9 4-10 5-11 6-12 7-13 8-14 9-15"
            + " 10-16 11-17 12-18 13-19 14-20 15-21 16-22 17-23 18-24 19-25 20-26 21-27 22-28 23-29 24-30 29-35";

    private Topologies() {}

    /** Loads a shipped network. */
    public static Topology load(String name) {
        if (!name.equals("grid6x6")) {
            throw new BadInputException("unknown topology '" + name + "'");
        }
        List<Node> nodes = new ArrayList<>();
        List<Host> hosts = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < 36; i++) {
            nodes.add(new Node("" + i, "" + i, Optional.of(new Position(i % 6, i / 6)), 0));
            hosts.add(new Host("h" + i, i));
        }
        for (String cable : GRID.split(" ")) {
            String[] ends = cable.split("-");
            Link link = new Link(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]), 1e6, 0, 50, 0);
            links.add(link);
            links.add(link.reversed());
        }
        return new Topology(name, nodes, links, hosts, false, List.of());
    }
}
