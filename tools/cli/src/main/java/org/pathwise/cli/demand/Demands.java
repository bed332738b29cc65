package org.pathwise.cli.demand;

import java.util.List;

/** A traffic matrix: what hosts send at one time. Each demand joins two different hosts that can reach each other. */
public record Demands(List<Demand> flows) {
    public Demands {
        flows = List.copyOf(flows);
    }

    public double totalBitsPerSecond() {
        return flows.stream().mapToDouble(Demand::bitsPerSecond).sum();
    }

    public Demands scaled(double factor) {
        return new Demands(flows.stream().map(flow -> flow.scaled(factor)).toList());
    }
}
