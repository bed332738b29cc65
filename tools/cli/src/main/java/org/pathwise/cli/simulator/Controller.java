package org.pathwise.cli.simulator;

import java.util.Iterator;
import java.util.List;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.RouteChange;
import org.pathwise.routing.table.Update;

/** The app's way: its control loop steps on what the sensors say, and its changes reach the switches stage by stage. */
final class Controller implements Forwarding {
    private final Clock clock;
    private final Fabric fabric;
    private final ControlLoop loop;
    private final Sensors sensors;
    private final FlowCounters flows;
    private final SwitchTables tables;
    private final Lag lag;

    private boolean installing;
    private boolean stepOwed;
    private long ruleChanges;

    Controller(Clock clock, Fabric fabric, ControlLoop loop, Sensors sensors, FlowCounters flows, Lag lag) {
        this.clock = clock;
        this.fabric = fabric;
        this.loop = loop;
        this.sensors = sensors;
        this.flows = flows;
        this.lag = lag;
        tables = new SwitchTables(clock, fabric);
        step(Lag.NONE);
        double stepSeconds = loop.settings().get(ControlLoop.STEP_MS) / 1000.0;
        clock.every(stepSeconds, stepSeconds, () -> step(lag));
    }

    SwitchTables tables() {
        return tables;
    }

    Sensors sensors() {
        return sensors;
    }

    @Override
    public long ruleChanges() {
        return ruleChanges;
    }

    @Override
    public int nextLink(Frame frame) {
        return tables.nextLink(frame);
    }

    @Override
    public void linksChanged() {
        boolean anyReported = false;
        for (int link = 0; link < fabric.wires.length; link++) {
            int reported = link;
            boolean up = fabric.wires[link].up;
            if (fabric.wires[link].changedNs == clock.nowNs()) {
                clock.after(lag.fixedSeconds(), () -> sensors.reported(reported, up));
                anyReported = true;
            }
        }
        // No switch reports a change of rate, delay or loss: the controller has to measure it.
        if (anyReported) {
            clock.after(lag.fixedSeconds(), () -> step(lag));
        }
    }

    private void step(Lag stageLag) {
        stepOwed = installing;
        if (installing) {
            return;
        }
        LinkState[] states = sensors.states();
        Snapshot snapshot = Snapshot.of(fabric.network, link -> states[link]);
        Update update =
                loop.step(loop.needsFlowCounters() ? flows.addTo(snapshot, clock) : snapshot, clock.nowSeconds());
        ruleChanges += update.entryChanges();
        install(update.stages().iterator(), stageLag);
    }

    private void install(Iterator<List<RouteChange>> stages, Lag stageLag) {
        installing = stages.hasNext();
        if (installing) {
            List<RouteChange> stage = stages.next();
            clock.after(stageLag.seconds(stage), () -> {
                stage.forEach(tables::install);
                install(stages, stageLag);
            });
        } else {
            tables.install(loop.detours());
            if (stepOwed) {
                step(lag);
            }
        }
    }
}
