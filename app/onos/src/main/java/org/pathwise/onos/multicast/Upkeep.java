package org.pathwise.onos.multicast;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Installer;

/** Removes the trees that an earlier run left, and checks one switch after another against ONOS's store. */
final class Upkeep {
    /** The old trees forward until hosts have answered the first query. */
    private static final double HANDOVER_SECONDS = 2;

    private static final double AUDIT_SECONDS = 0.5;

    private final Installer installer;
    private final Set<DeviceId> swept = new HashSet<>();
    private double dueSeconds;
    private int audited;

    Upkeep(Installer installer, double nowSeconds) {
        this.installer = installer;
        dueSeconds = nowSeconds + HANDOVER_SECONDS;
    }

    void step(Fabric fabric, double nowSeconds) throws InterruptedException {
        int nodeCount = fabric.network().nodeCount();
        if (nowSeconds >= dueSeconds && nodeCount > 0) {
            dueSeconds = nowSeconds + AUDIT_SECONDS;
            List<DeviceId> newcomers = new ArrayList<>();
            for (int node = 0; node < nodeCount; node++) {
                installer.setConnected(fabric.device(node), fabric.isAvailable(node));
                if (fabric.isAvailable(node) && swept.add(fabric.device(node))) {
                    newcomers.add(fabric.device(node));
                }
            }
            installer.sweep(newcomers);
            audited = (audited + 1) % nodeCount;
            installer.audit(fabric.device(audited));
        }
        installer.maintain();
    }
}
