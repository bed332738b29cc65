package org.pathwise.cli.lab;

/** How a UDP flow spreads its packets over time. */
public enum Spacing {
    POISSON,
    /** For timing an outage, which a chance pause of a Poisson flow would imitate. */
    EVEN
}
