package org.pathwise.onos;

/** The app's names in ONOS. This class's own name is the component that {@code cfg get} and {@code cfg set} take. */
public final class Pathwise {
    public static final String APPLICATION = "org.pathwise.app";

    /** Multicast trees have an owner of their own, because an installer removes whatever its owner has and does not want. */
    public static final String TREES = "org.pathwise.multicast";

    private Pathwise() {}
}
