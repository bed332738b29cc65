package org.pathwise.onos.pipeline;

import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.table.Detours;
import org.pathwise.routing.table.ForwardingTable;

/** Everything that the switches' rules follow from. */
public final class Plan {
    static final Plan NOTHING = new Plan(Fabric.EMPTY, Endpoints.NONE, ForwardingTable.EMPTY, Detours.NONE, false);

    final Fabric fabric;
    final Endpoints hosts;
    final ForwardingTable table;
    final Detours detours;
    final boolean counting;

    /** The plan of a loop that has just stepped on this fabric. */
    public Plan(Fabric fabric, Endpoints hosts, ControlLoop loop) {
        this(fabric, hosts, loop.table(), loop.detours(), loop.needsFlowCounters());
    }

    Plan(Fabric fabric, Endpoints hosts, ForwardingTable table, Detours detours, boolean counting) {
        this.fabric = fabric;
        this.hosts = hosts;
        this.table = table;
        this.detours = detours;
        this.counting = counting;
    }
}
