package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.Phase;

/** Numbers an experiment's flows, so that each keeps its identity from one matrix to the next. Groups come last. */
final class Flows {
    /** @param connections how many TCP connections; 0 for UDP */
    record Flow(int source, int destination, int connections) {}

    private final Experiment experiment;
    private final Spacing spacing;
    private final List<Flow> unicast = new ArrayList<>();
    private final List<Map<Integer, Double>> matrices = new ArrayList<>();
    private final int[] matrixOfPhase;

    Flows(Experiment experiment, Spacing spacing) {
        this.experiment = experiment;
        this.spacing = spacing;
        Map<Flow, Integer> numbers = new HashMap<>();
        IdentityHashMap<Demands, Integer> seen = new IdentityHashMap<>();
        matrixOfPhase = experiment.phases().stream()
                .mapToInt(phase -> seen.computeIfAbsent(phase.demands(), demands -> addMatrix(demands, numbers)))
                .toArray();
    }

    List<Flow> unicast() {
        return unicast;
    }

    /** The lowest rate at which a flow sends during a phase. */
    double leastBitsPerSecond(int flow, int phase) {
        Phase stretch = experiment.phases().get(phase);
        return matrices.get(matrixOfPhase[phase]).getOrDefault(flow, 0.0)
                * Math.min(stretch.startFactor(), stretch.endFactor());
    }

    ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("payloadBytes", experiment.payloadBytes())
                .put("paced", spacing == Spacing.EVEN);
        json.putPOJO("flows", unicast).putPOJO("matrices", matrices);
        ArrayNode phases = json.putArray("phases");
        for (int number = 0; number < matrixOfPhase.length; number++) {
            Phase phase = experiment.phases().get(number);
            phases.addObject()
                    .put("startSeconds", phase.startSeconds())
                    .put("endSeconds", phase.endSeconds())
                    .put("matrix", matrixOfPhase[number])
                    .put("startFactor", phase.startFactor())
                    .put("endFactor", phase.endFactor());
        }
        ArrayNode groups = json.putArray("groups");
        experiment
                .groups()
                .forEach(group -> groups.addObject()
                        .put("source", group.source())
                        .put("address", group.address())
                        .put("bitsPerSecond", group.bitsPerSecond()));
        return json;
    }

    private int addMatrix(Demands demands, Map<Flow, Integer> numbers) {
        Map<Integer, Double> rates = new TreeMap<>();
        Map<Flow, Integer> tcpRepeats = new HashMap<>();
        for (Demand demand : demands.flows()) {
            Flow flow = new Flow(demand.source(), demand.destination(), demand.connections());
            // Two UDP demands between the same hosts add up; two TCP demands each have their own connections.
            boolean repeated = demand.isTcp() && tcpRepeats.merge(flow, 1, Integer::sum) > 1;
            int number = repeated ? add(flow) : numbers.computeIfAbsent(flow, this::add);
            rates.merge(number, demand.bitsPerSecond(), Double::sum);
        }
        matrices.add(rates);
        return matrices.size() - 1;
    }

    private int add(Flow flow) {
        unicast.add(flow);
        return unicast.size() - 1;
    }
}
