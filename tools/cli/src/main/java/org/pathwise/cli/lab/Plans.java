package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathwise.cli.analysis.Optimum;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeCatalog;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.MulticastGroup;
import org.pathwise.cli.scenario.OracleRoutes;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.OnosConfig;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.NextHops;

/** What the Python side of the lab is told: numbers alone, with every name and file already resolved. */
final class Plans {
    private static final int FORMAT = 1;

    private Plans() {}

    /** The network to build, ready for the changes that the events will make. */
    static ObjectNode network(Topology topology, List<Event> events, boolean capacitiesKnown) {
        ObjectNode plan = JsonNodeFactory.instance.objectNode().put("format", FORMAT);
        ObjectNode network =
                plan.putObject("topology").put("switches", topology.nodes().size());
        ArrayNode links = network.putArray("links");
        for (Link link : topology.links()) {
            links.addObject()
                    .put("from", link.from())
                    .put("to", link.to())
                    .put("bitsPerSecond", link.bitsPerSecond())
                    .put("delaySeconds", link.delaySeconds())
                    .put("queuePackets", link.queuePackets())
                    .put("lossRatio", link.lossRatio());
        }
        ArrayNode hosts = network.putArray("hosts");
        topology.hosts().forEach(host -> hosts.add(host.node()));
        ArrayNode adjustable = network.putArray("adjustable");
        for (Event event : events) {
            if (event instanceof Event.LinkChange change
                    && (change.delaySeconds().isPresent() || change.lossRatio().isPresent())) {
                adjustable.add(change.link() / 2);
            }
        }
        ObjectNode config = OnosConfig.of(topology);
        if (!capacitiesKnown) {
            config.remove("links");
        }
        network.set("networkConfig", config);
        return plan;
    }

    static ObjectNode run(Experiment experiment, Flows flows, ModeChoice choice, long seed) {
        ObjectNode plan = JsonNodeFactory.instance
                .objectNode()
                .put("type", "run")
                .put("seed", seed)
                .put("intervalSeconds", experiment.timing().intervalSeconds());
        plan.set("traffic", flows.toJson());
        ObjectNode settings = plan.putObject("settings").put(Modes.MODE, choice.mode());
        choice.parameters().forEach(settings::put);
        if (choice.mode().equals(ModeCatalog.ORACLE)) {
            settings.put(Modes.MODE, ControlLoop.OFF.name());
            addOracleRoutes(plan.putArray("fixedRoutes"), experiment, flows);
        }
        ArrayNode events = plan.putArray("events");
        experiment.events().forEach(event -> describe(event, events.addObject().put("atSeconds", event.atSeconds())));
        ObjectNode bounds = plan.putObject("delayBoundsMs");
        for (MulticastGroup group : experiment.groups()) {
            group.delayBoundSeconds().ifPresent(seconds -> bounds.put(group.address(), 1000 * seconds));
            group.memberships()
                    .forEach(change -> events.addObject()
                            .put("atSeconds", change.atSeconds())
                            .put("type", "membership")
                            .put("host", change.host())
                            .put("group", group.address())
                            .put("joins", change.joins()));
        }
        return plan;
    }

    /** Endless traffic like the experiment's first, at the same load. Empty if it has no ceiling to measure a load by. */
    static Optional<ObjectNode> live(Experiment experiment) {
        Phase first = experiment.phases().get(0);
        if (first.demands().totalBitsPerSecond() == 0) {
            return Optional.empty();
        }
        double ceiling = Optimum.ceiling(experiment.topology(), first.demands());
        ObjectNode plan = JsonNodeFactory.instance
                .objectNode()
                .put("ceiling", ceiling)
                .put("load", first.startFactor() / ceiling);
        plan.set("traffic", new Flows(experiment, Spacing.POISSON).toJson());
        return Optional.of(plan).filter(unused -> Double.isFinite(ceiling));
    }

    private static void describe(Event event, ObjectNode json) {
        if (event instanceof Event.CableState cable) {
            json.put("type", "cable").put("cable", cable.cable()).put("up", cable.up());
        } else if (event instanceof Event.NodeState node) {
            json.put("type", "switch").put("switch", node.node()).put("up", node.up());
        } else if (event instanceof Event.LinkChange change) {
            json.put("type", "link").put("link", change.link());
            change.bitsPerSecond().ifPresent(rate -> json.put("bitsPerSecond", rate));
            change.delaySeconds().ifPresent(delay -> json.put("delaySeconds", delay));
            change.lossRatio().ifPresent(loss -> json.put("lossRatio", loss));
        }
    }

    private static void addOracleRoutes(ArrayNode routes, Experiment experiment, Flows flows) {
        Set<List<Integer>> pairs = new LinkedHashSet<>();
        for (Flows.Flow flow : flows.unicast()) {
            pairs.add(List.of(flow.source(), flow.destination()));
            if (flow.connections() > 0) {
                pairs.add(List.of(flow.destination(), flow.source()));
            }
        }
        Topology topology = experiment.topology();
        ForwardingTable table = OracleRoutes.of(experiment);
        for (List<Integer> pair : pairs) {
            int source = pair.get(0);
            int last = topology.nodeOf(pair.get(1));
            ArrayNode links = routes.addObject()
                    .put("source", source)
                    .put("destination", pair.get(1))
                    .putArray("links");
            for (int node = topology.nodeOf(source); node != last; ) {
                NextHops hops = table.route(node, last).forSource(source);
                links.add(hops.link(0));
                node = topology.links().get(hops.link(0)).to();
            }
        }
    }
}
