package org.pathwise.onos.pipeline;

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

    private Tables() {}
}
