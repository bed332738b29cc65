package org.pathwise.cli.scenario;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mindelay.Flow;
import org.pathwise.routing.mindelay.Oracle;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.ForwardingTable;

/** The routes of the mode {@code oracle}: one path for each host and destination, best for the heaviest traffic. */
public final class OracleRoutes {
    private OracleRoutes() {}

    public static ForwardingTable of(Experiment experiment) {
        Topology topology = experiment.topology();
        Demands heaviest = experiment.phases().stream()
                .map(phase -> phase.demands().scaled(Math.max(phase.startFactor(), phase.endFactor())))
                .max(Comparator.comparingDouble(Demands::totalBitsPerSecond))
                .orElseThrow();
        Map<List<Integer>, Double> ratesBps = new LinkedHashMap<>();
        for (Demand demand : heaviest.flows()) {
            int destination = topology.nodeOf(demand.destination());
            if (demand.bitsPerSecond() > 0 && destination != topology.nodeOf(demand.source())) {
                ratesBps.merge(List.of(demand.source(), destination), demand.bitsPerSecond(), Double::sum);
            }
        }
        List<Flow> flows = ratesBps.entrySet().stream()
                .map(rate -> {
                    int host = rate.getKey().get(0);
                    return new Flow(host, topology.nodeOf(host), rate.getKey().get(1), rate.getValue(), false);
                })
                .toList();
        Snapshot idle = Snapshot.of(topology.network(), number -> {
            Link link = topology.links().get(number);
            return LinkState.idle(link.bitsPerSecond(), 1000 * link.delaySeconds());
        });
        return Oracle.routes(idle, BuiltInModes.DEFAULTS, flows);
    }
}
