package org.pathwise.controller.openflow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.onosproject.openflow.controller.RoleState;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.TableId;

/** Asks each mastered switch for its ports, flows and groups at stock ONOS's rates; ONOS audits the replies. */
public final class StatisticsPoller {
    private static final long FLOWS_AND_PORTS_PERIOD_MS = 5_000;
    private static final long GROUPS_PERIOD_MS = 10_000;
    /** Gives apps a moment to claim the rules that a switch kept while it was away, before they are removed. */
    private static final long FIRST_FLOW_POLL_MS = 1_000;

    private record Due(long flowsAndPortsMs, long groupsMs) {}

    private final OpenFlowController controller;
    private Map<OpenFlowSwitch, Due> schedule = Map.of();

    public StatisticsPoller(OpenFlowController controller) {
        this.controller = controller;
    }

    /** Sends what is due. A new switch's groups are polled at once: ONOS holds back all groups until then. */
    public void poll(long nowMs) {
        Map<OpenFlowSwitch, Due> next = new HashMap<>();
        for (OpenFlowSwitch sw : controller.getSwitches()) {
            if (sw.getRole() != RoleState.MASTER) {
                continue;
            }
            Due due = schedule.getOrDefault(sw, new Due(nowMs + FIRST_FLOW_POLL_MS, nowMs));
            if (nowMs >= due.flowsAndPortsMs()) {
                askForFlowsAndPorts(sw);
                due = new Due(nowMs + FLOWS_AND_PORTS_PERIOD_MS, due.groupsMs());
            }
            if (nowMs >= due.groupsMs()) {
                askForGroups(sw);
                due = new Due(due.flowsAndPortsMs(), nowMs + GROUPS_PERIOD_MS);
            }
            next.put(sw, due);
        }
        schedule = next;
    }

    private static void askForFlowsAndPorts(OpenFlowSwitch sw) {
        OFFactory factory = sw.factory();
        sw.sendMsg(List.of(
                factory.buildPortStatsRequest()
                        .setXid(Xids.next())
                        .setPortNo(OFPort.ANY)
                        .build(),
                factory.buildFlowStatsRequest()
                        .setXid(Xids.next())
                        .setMatch(factory.matchWildcardAll())
                        .setTableId(TableId.ALL)
                        .setOutPort(OFPort.ANY)
                        .setOutGroup(OFGroup.ANY)
                        .build()));
    }

    private static void askForGroups(OpenFlowSwitch sw) {
        long xid = Xids.next();
        sw.sendMsg(List.of(
                sw.factory()
                        .buildGroupStatsRequest()
                        .setXid(xid)
                        .setGroup(OFGroup.ALL)
                        .build(),
                sw.factory().buildGroupDescStatsRequest().setXid(xid).build()));
    }
}
