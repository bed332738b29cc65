package org.pathwise.routing.telemetry;

/** Where a link's capacity comes from. */
public enum CapacitySource {
    /** The operator gave it. */
    CONFIGURED,
    /** The rate at which the link sent while a queue stood before it. */
    LEARNED,
    /** The link has never queued: what similar links have shown, or else what its port claims. */
    ASSUMED
}
