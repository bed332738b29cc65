package org.pathwise.cli.simulator;

import org.pathwise.routing.network.LinkState;

/** What the control loop gets to know about links. */
interface Sensors {
    LinkState[] states();

    /** A link's ports have been reported up or down. */
    void reported(int link, boolean up);
}
