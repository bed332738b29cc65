package org.pathwise.cli.topology;

/** An end system, on an unshaped port of the switch numbered {@code node}. */
public record Host(String name, int node) {}
