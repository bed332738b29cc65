package org.pathwise.onos.pipeline;

import static org.pathwise.onos.pipeline.Tables.CLASSIFY;
import static org.pathwise.onos.pipeline.Tables.DESTINATIONS;
import static org.pathwise.onos.pipeline.Tables.TOPMOST;
import static org.pathwise.onos.pipeline.Tables.actions;
import static org.pathwise.onos.pipeline.Tables.match;
import static org.pathwise.onos.pipeline.Tables.output;

import java.util.ArrayList;
import java.util.List;
import org.onlab.packet.VlanId;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Rule;
import org.pathwise.routing.table.Detours;

/**
 * Carries packets around a dead link under an 802.1Q tag that names it. The tags count down from the highest VLAN, have
 * the priority of network control, and mean something only on their own detour, so users' VLANs pass.
 */
final class DetourRules {
    private static final int HIGHEST_TAG = 4094;
    private static final byte TAG_PRIORITY = 7;

    private DetourRules() {}

    /** The link's detour, or none if it has no path or no tag is left for it. */
    static int[] path(Detours detours, int link) {
        return link < HIGHEST_TAG ? detours.path(link) : new int[0];
    }

    /** Starts the detour around a link. */
    static TrafficTreatment enter(int link, PortNumber port) {
        return actions()
                .pushVlan()
                .setVlanId(tag(link))
                .setVlanPcp(TAG_PRIORITY)
                .setOutput(port)
                .build();
    }

    /** The rules of the further switches. The last one takes the tag off and routes on. */
    static List<Rule> along(int link, int[] path, Fabric fabric) {
        List<Rule> rules = new ArrayList<>();
        for (int hop = 0; hop < path.length; hop++) {
            ConnectPoint arrival = fabric.target(path[hop]);
            TrafficSelector tagged = match().matchInPort(arrival.port())
                    .matchVlanId(tag(link))
                    .matchVlanPcp(TAG_PRIORITY)
                    .build();
            TrafficTreatment treatment = hop + 1 < path.length
                    ? output(fabric.source(path[hop + 1]).port())
                    : actions().popVlan().transition(DESTINATIONS).build();
            rules.add(new Rule(arrival.deviceId(), CLASSIFY, TOPMOST, tagged, treatment));
        }
        return rules;
    }

    private static VlanId tag(int link) {
        return VlanId.vlanId((short) (HIGHEST_TAG - link));
    }
}
