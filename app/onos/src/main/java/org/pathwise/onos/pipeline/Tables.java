package org.pathwise.onos.pipeline;

import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.openflow.controller.Dpid;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.install.Rule;

/** The flow tables that a packet passes, in order. */
public final class Tables {
    /** Sorts packets by the port they came in at. It is shared with ONOS's own rules and other apps. */
    public static final int CLASSIFY = 0;

    /** Admits the known hosts, and shows the controller any other. */
    public static final int SOURCES = 1;

    /** Delivers to a local host, or notes the switch that the destination host is on. */
    public static final int DESTINATIONS = 2;

    /** Counts what each local host sends to each switch. */
    public static final int COUNTERS = 3;

    /** Chooses the next hops toward the destination switch. */
    public static final int ROUTES = 4;

    /** Hands the packet to the group for its next hops. */
    public static final int NEXT_HOPS = 5;

    /** Multicast trees have the priorities of {@link #CLASSIFY} from here up to ONOS's own, at 40,000. */
    public static final int MULTICAST_PRIORITY = 30_000;

    /** Multicast trees number their groups from here up. Unicast stays below. */
    public static final int FIRST_MULTICAST_GROUP = 0x7000_0000;

    public static final int FIRST_UNICAST_GROUP = FIRST_MULTICAST_GROUP - Installer.GROUP_NUMBERS;

    /** Frames of this type go to the controller in every mode. */
    public static final short PROBE_ETHER_TYPE = (short) 0x88b5;

    /** For the rule that takes whatever no other rule of its table does. It lies above those of ONOS's {@code fwd}. */
    static final int DEFAULT = 100;

    static final int SPECIFIC = DEFAULT + Rule.PRIORITY_SPAN;
    static final int EXCEPTION = SPECIFIC + Rule.PRIORITY_SPAN;

    /** Above the rules by which ONOS asks for packets. */
    static final int OVERRIDING = 41_000;

    static final int TOPMOST = OVERRIDING + Rule.PRIORITY_SPAN;

    private Tables() {}

    /** Names a switch in metadata, in a way that outlasts the controller. */
    public static long label(DeviceId device) {
        return Dpid.dpid(device.uri()).value();
    }

    static TrafficSelector.Builder match() {
        return DefaultTrafficSelector.builder();
    }

    static TrafficTreatment.Builder actions() {
        return DefaultTrafficTreatment.builder();
    }

    static TrafficTreatment goTo(int table) {
        return actions().transition(table).build();
    }

    /** Replaces all of the metadata, because ONOS cannot match a part of it. */
    static TrafficTreatment goTo(int table, long metadata) {
        return actions().writeMetadata(metadata, -1L).transition(table).build();
    }

    static TrafficTreatment output(PortNumber port) {
        return actions().setOutput(port).build();
    }
}
