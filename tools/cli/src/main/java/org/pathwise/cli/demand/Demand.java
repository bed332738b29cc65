package org.pathwise.cli.demand;

/**
 * Traffic from one host to another, by their numbers in the topology.
 *
 * @param bitsPerSecond as links see it, headers included; for TCP a ceiling on all its connections together, or 0 for
 *     as much as they can get
 * @param connections how many TCP connections; 0 for UDP
 */
public record Demand(int source, int destination, double bitsPerSecond, int connections) {
    public static Demand udp(int source, int destination, double bitsPerSecond) {
        return new Demand(source, destination, bitsPerSecond, 0);
    }

    public boolean isTcp() {
        return connections > 0;
    }

    public Demand scaled(double factor) {
        return new Demand(source, destination, bitsPerSecond * factor, connections);
    }
}
