package org.pathwise.onos.pipeline;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.IndexTableId;
import org.onosproject.net.flow.criteria.Criterion;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.install.Installer;

/** Takes the switches from one plan to the next, in an order in which no packet loops or is dropped. */
public final class Pipeline {
    private enum Purpose {
        PROBES,
        BASICS,
        MUZZLES,
        REACHING,
        RESOLVING,
        COUNTING
    }

    private final Installer installer;
    private DetourWriter detours;
    private RouteWriter routes;
    private Plan applied = Plan.NOTHING;
    private Fabric probed = Fabric.EMPTY;
    private boolean cleared;
    private long routeChanges;

    public Pipeline(Installer installer) {
        this.installer = installer;
        detours = new DetourWriter(installer);
        routes = new RouteWriter(installer, detours::path);
    }

    /**
     * Prepares to replace what an earlier run left in ONOS's store. Its routes for single hosts go first, since they
     * would override the new routes, and its default routes deliver without them.
     */
    public void inherit(Collection<DeviceId> devices) {
        installer.inherit(
                devices,
                rule -> rule.table().equals(IndexTableId.of(Tables.ROUTES))
                        && rule.selector().getCriterion(Criterion.Type.ETH_SRC) != null);
    }

    /** Returns whether the whole plan is in force on every connected switch. */
    public boolean apply(Plan plan, double nowSeconds) throws InterruptedException {
        cleared = false;
        boolean fabricChanged = !plan.fabric.equals(applied.fabric);
        boolean detoursChanged = fabricChanged || !plan.detours.equals(applied.detours);
        follow(plan.fabric);
        if (fabricChanged) {
            for (int node = 0; node < plan.fabric.network().nodeCount(); node++) {
                installer.set(List.of(Purpose.BASICS, node), SwitchBasics.forwarding(plan.fabric, node));
            }
        }
        if (detoursChanged) {
            detours.admitNew(plan);
        }
        routeChanges += routes.write(plan, nowSeconds);
        // Hosts come after routes: until a switch knows a host, the controller delivers.
        writeHosts(plan);
        if (!plan.hosts.equals(applied.hosts)) {
            installer.set(Purpose.RESOLVING, HostRules.resolving(plan.hosts));
        }
        if (detoursChanged) {
            detours.write(plan, routes);
        }
        routes.tidy(plan.fabric, nowSeconds);
        installer.commit();
        applied = plan;
        return routes.hasWritten(plan) && installer.behind().isEmpty();
    }

    /** Leaves the forwarding to other apps: only probes are still caught. Returns whether that is in force. */
    public boolean applyNothing(Fabric fabric) throws InterruptedException {
        if (!cleared) {
            follow(fabric);
            installer.clear();
            detours = new DetourWriter(installer);
            routes = new RouteWriter(installer, detours::path);
            applied = Plan.NOTHING;
            probed = Fabric.EMPTY;
            cleared = true;
        }
        follow(fabric);
        installer.commit();
        return installer.behind().isEmpty();
    }

    /** Has the switches drop these EtherTypes from these ports, and no others, from the next plan on. */
    public void muzzle(Collection<Map.Entry<ConnectPoint, Short>> floods) {
        installer.set(
                Purpose.MUZZLES,
                floods.stream()
                        .map(flood -> SwitchBasics.muzzle(flood.getKey(), flood.getValue()))
                        .collect(Collectors.toList()));
    }

    /** Whether the last plan went through to its end, on all switches but those that are behind. */
    public boolean isWritten() {
        return cleared || routes.hasWritten(applied);
    }

    /** How many next-hop entries have been added, changed or withdrawn. */
    public long routeChanges() {
        return routeChanges;
    }

    private void follow(Fabric fabric) {
        if (!fabric.equals(probed)) {
            for (int node = 0; node < fabric.network().nodeCount(); node++) {
                installer.setConnected(fabric.device(node), fabric.isAvailable(node));
                installer.set(List.of(Purpose.PROBES, node), List.of(SwitchBasics.probes(fabric.device(node))));
            }
            probed = fabric;
        }
    }

    private void writeHosts(Plan plan) throws InterruptedException {
        boolean allAnew = plan.counting != applied.counting
                || plan.fabric.network().nodeCount() != applied.fabric.network().nodeCount();
        if (!allAnew && plan.hosts.placedAs(applied.hosts)) {
            return;
        }
        // Switches that disagree on where a host is would pass its packets back and forth, so all forget it first.
        for (Endpoint host : applied.hosts.all()) {
            if (!plan.hosts.contains(host)) {
                installer.set(List.of(Purpose.REACHING, host), List.of());
                installer.set(List.of(Purpose.COUNTING, host), List.of());
            }
        }
        installer.commit();
        for (Endpoint host : plan.hosts.all()) {
            if (allAnew || !applied.hosts.contains(host)) {
                installer.set(List.of(Purpose.REACHING, host), HostRules.reaching(host, plan.fabric));
                installer.set(
                        List.of(Purpose.COUNTING, host),
                        plan.counting ? HostRules.counting(host, plan.fabric) : List.of());
            }
        }
        routes.followHosts(plan);
    }
}
