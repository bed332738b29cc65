package org.pathwise.onos.control;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.counters.FlowPoller;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.FlowDumps;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.pipeline.Pipeline;
import org.pathwise.onos.pipeline.Plan;
import org.pathwise.onos.takeover.Leftovers;
import org.pathwise.onos.takeover.UnknownRules;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Snapshot;

/** One node's time as the deciding one: steps the control loop, and puts each result into the switches. */
final class Forwarding {
    private final Installer installer;
    private final Pipeline pipeline;
    private final FlowDumps dumps;
    private final FlowPoller counters;
    private final Leftovers leftovers;
    private final LinkMeasurements links;
    private final ControlLoop loop;
    private final Set<DeviceId> takenOver = ConcurrentHashMap.newKeySet();
    private Fabric stepped = Fabric.EMPTY;
    private int audited;

    Forwarding(Installer installer, FlowDumps dumps, UnknownRules unknown, LinkMeasurements links, Settings settings) {
        this.installer = installer;
        this.dumps = dumps;
        this.links = links;
        pipeline = new Pipeline(installer);
        counters = new FlowPoller(dumps::ask);
        leftovers = new Leftovers(unknown, dumps::ask);
        loop = new ControlLoop(settings, System.nanoTime());
    }

    /** Returns when the step's rules are confirmed or given up on, and says whether all of them are in force. */
    boolean step(
            Settings settings,
            Fabric fabric,
            Endpoints hosts,
            Collection<Map.Entry<ConnectPoint, Short>> floods,
            double nowSeconds)
            throws InterruptedException {
        for (FlowDumps.Dump dump : dumps.arrived()) {
            leftovers.dumped(dump.device(), dump.entries(), nowSeconds);
            if (dump.wasAskedFor()) {
                counters.answered(dump.device(), dump.entries());
            }
        }
        if (!leftovers.allowWriting(fabric, nowSeconds)) {
            installer.maintain();
            return false;
        }
        List<DeviceId> newcomers = leftovers.newcomers();
        newcomers.forEach(leftovers::dropFirst);
        newcomers.stream().filter(leftovers::mayHoldOurs).forEach(installer::cover);
        pipeline.inherit(newcomers);

        // No route is planned to or from a switch that is behind, so the old ones are all that its hosts have.
        boolean needsOldRoutes =
                installer.behind().stream().anyMatch(device -> leftovers.isAwaited(device, nowSeconds));
        Snapshot snapshot = measure(fabric, hosts, nowSeconds);
        synchronized (this) {
            loop.configure(settings);
            loop.step(snapshot, nowSeconds);
            stepped = fabric;
        }
        pipeline.muzzle(floods);
        boolean inForce = loop.isOff()
                ? pipeline.applyNothing(fabric)
                : pipeline.apply(new Plan(fabric, hosts, loop), nowSeconds);
        if (pipeline.isWritten() && !needsOldRoutes) {
            newcomers.forEach(leftovers::takeOver);
            installer.sweep(newcomers);
            takenOver.addAll(newcomers);
            if (fabric.network().nodeCount() > 0) {
                audited = (audited + 1) % fabric.network().nodeCount();
                installer.audit(fabric.device(audited));
            }
        }
        installer.maintain();
        return inForce;
    }

    synchronized void reset() {
        loop.reset();
    }

    synchronized <T> T inspect(BiFunction<ControlLoop, Fabric, T> reader) {
        return reader.apply(loop, stepped);
    }

    /** Any thread may ask. */
    boolean hasTakenOver(DeviceId device) {
        return takenOver.contains(device);
    }

    long routeChanges() {
        return pipeline.routeChanges();
    }

    /** Routes avoid a switch that does not take its rules, because the order of changes relies on each of them. */
    private Snapshot measure(Fabric fabric, Endpoints hosts, double nowSeconds) {
        Snapshot snapshot = links.snapshot(fabric, installer.behind());
        return loop.needsFlowCounters() ? counters.poll(snapshot, fabric, hosts, nowSeconds) : snapshot;
    }
}
