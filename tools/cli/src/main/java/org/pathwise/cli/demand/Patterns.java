package org.pathwise.cli.demand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pathwise.cli.input.Recipe;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.topology.Names;
import org.pathwise.cli.topology.Topology;

/** Traffic made for any network. A pattern's demands add up to the rate of the network's median link. */
final class Patterns {
    static final List<String> NAMES = List.of("uniform", "gravity", "hotspot", "permutation", "none");

    private final Topology topology;
    private final int hostCount;

    /** The connected part of each host. */
    private final int[] part;

    /** How much one host sends to another, in any unit. */
    private interface Weight {
        double of(int source, int destination);
    }

    Patterns(Topology topology) {
        this.topology = topology;
        hostCount = topology.hosts().size();
        int[] components = topology.components();
        part = topology.hosts().stream()
                .mapToInt(host -> components[host.node()])
                .toArray();
    }

    Demands make(Recipe recipe) {
        Tree arguments = recipe.arguments();
        if (!List.of("hotspot", "permutation").contains(recipe.name())
                && !arguments.children().isEmpty()) {
            throw arguments.error(recipe.name() + " takes no arguments");
        }
        if (recipe.name().equals("none")) {
            return new Demands(List.of());
        }
        List<Demand> flows =
                switch (recipe.name()) {
                    case "uniform" -> everyPair(arguments, (source, destination) -> 1);
                    case "gravity" -> gravity(arguments);
                    case "hotspot" -> hotspot(arguments.allow("at", "share"));
                    default -> permutation(arguments.allow("seed"));
                };
        if (flows.isEmpty()) {
            throw arguments.error(recipe.name() + " traffic needs two hosts that can reach each other");
        }
        Demands demands = new Demands(flows);
        return demands.scaled(topology.medianBitsPerSecond() / demands.totalBitsPerSecond());
    }

    private List<Demand> everyPair(Tree arguments, Weight weight) {
        if ((long) hostCount * (hostCount - 1) > DemandReader.MAX_DEMANDS) {
            throw arguments.error(hostCount + " hosts make more than the limit of " + DemandReader.MAX_DEMANDS
                    + " demands; use permutation or a file");
        }
        List<Demand> flows = new ArrayList<>();
        for (int source = 0; source < hostCount; source++) {
            for (int destination = 0; destination < hostCount; destination++) {
                if (source != destination && part[source] == part[destination] && weight.of(source, destination) > 0) {
                    flows.add(Demand.udp(source, destination, weight.of(source, destination)));
                }
            }
        }
        return flows;
    }

    /** A switch's mass is the capacity that leaves it, and its hosts share it. */
    private List<Demand> gravity(Tree arguments) {
        double[] capacity = capacities();
        int[] hostsOn = new int[capacity.length];
        topology.hosts().forEach(host -> hostsOn[host.node()]++);
        double[] mass = topology.hosts().stream()
                .mapToDouble(host -> capacity[host.node()] / hostsOn[host.node()])
                .toArray();
        return everyPair(arguments, (source, destination) -> mass[source] * mass[destination]);
    }

    private double[] capacities() {
        double[] capacity = new double[topology.nodes().size()];
        topology.links().forEach(link -> capacity[link.from()] += link.bitsPerSecond());
        return capacity;
    }

    /** Each host sends a share of its traffic to the hotspot, and spreads the rest evenly. */
    private List<Demand> hotspot(Tree arguments) {
        double[] capacity = capacities();
        int hot = arguments
                .find("at")
                .map(new Names(topology)::host)
                .orElseGet(() -> IntStream.range(0, hostCount)
                        .boxed()
                        .max(Comparator.comparingDouble(host -> capacity[topology.nodeOf(host)]))
                        .orElse(0));
        double share = arguments
                .find("share")
                .map(value -> Units.probability(value, ""))
                .orElse(0.5);
        return everyPair(
                arguments, (source, destination) -> (1 - share) / (hostCount - 1) + (destination == hot ? share : 0));
    }

    /** The hosts of each connected part form one random cycle, so each sends to one and receives from one. */
    private List<Demand> permutation(Tree arguments) {
        Random random = new Random(arguments
                .find("seed")
                .map(seed -> seed.integer(0, Integer.MAX_VALUE))
                .orElse(1));
        Map<Integer, List<Integer>> parts = new TreeMap<>();
        IntStream.range(0, hostCount)
                .forEach(host -> parts.computeIfAbsent(part[host], key -> new ArrayList<>())
                        .add(host));
        List<Demand> flows = new ArrayList<>();
        for (List<Integer> hosts : parts.values()) {
            Collections.shuffle(hosts, random);
            for (int i = 0; hosts.size() > 1 && i < hosts.size(); i++) {
                flows.add(Demand.udp(hosts.get(i), hosts.get((i + 1) % hosts.size()), 1));
            }
        }
        flows.sort(Comparator.comparingInt(Demand::source));
        return flows;
    }
}
