package org.pathwise.onos.multicast;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Installer;

/** Removes the trees that an earlier run left, and checks one switch after another against ONOS's store. */
final class Upkeep {
    /** The old trees forward until hosts have answered the first query. */
    private static final double HANDOVER_SECONDS = 2;

    private static final double AUDIT_SECONDS = 0.5;

    private final Installer installer;
    private final Predicate<DeviceId> takenOver;
    private final Set<DeviceId> seen = new HashSet<>();
    private List<DeviceId> draining = List.of();
    private double dueSeconds;
    private int audited;

    /**
     * A switch is left alone until it is {@code takenOver}. Till then an old tree's root may still catch its stream, which
     * would be lost at a fork whose group had gone.
     */
    Upkeep(Installer installer, Predicate<DeviceId> takenOver, double nowSeconds) {
        this.installer = installer;
        this.takenOver = takenOver;
        dueSeconds = nowSeconds + HANDOVER_SECONDS;
    }

    void step(Fabric fabric, double nowSeconds) throws InterruptedException {
        int nodeCount = fabric.network().nodeCount();
        if (nowSeconds >= dueSeconds && nodeCount > 0) {
            dueSeconds = nowSeconds + AUDIT_SECONDS;
            List<DeviceId> newcomers = new ArrayList<>();
            for (int node = 0; node < nodeCount; node++) {
                DeviceId device = fabric.device(node);
                installer.setConnected(device, fabric.isAvailable(node));
                if (fabric.isAvailable(node) && takenOver.test(device) && seen.add(device)) {
                    newcomers.add(device);
                }
            }
            // The old roots go one turn before their branches, which meanwhile deliver the packets under way.
            installer.inherit(newcomers, TreeRules::isRoot);
            installer.sweep(draining);
            draining = newcomers;
            audited = (audited + 1) % nodeCount;
            if (seen.contains(fabric.device(audited)) && !draining.contains(fabric.device(audited))) {
                installer.audit(fabric.device(audited));
            }
        }
        installer.maintain();
    }
}
