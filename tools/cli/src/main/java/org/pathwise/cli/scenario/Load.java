package org.pathwise.cli.scenario;

/** How much traffic is offered. */
public record Load(double amount, Measure measure) {
    /** What an amount counts. */
    public enum Measure {
        SHARE_OF_CEILING,
        /** Of all demands together. */
        BITS_PER_SECOND,
        /** A multiple of the demands' own rates. */
        MULTIPLE
    }
}
