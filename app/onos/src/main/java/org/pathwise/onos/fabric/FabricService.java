package org.pathwise.onos.fabric;

/** Follows ONOS's topology. */
public interface FabricService {
    /** The latest view, at no cost. It is the same object until something changes. */
    Fabric fabric();

    /** Runs a listener after each change. It must return at once. */
    void addListener(Runnable listener);

    void removeListener(Runnable listener);
}
