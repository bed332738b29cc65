package org.pathwise.onos.cluster;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.onosproject.net.DeviceId;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;

/** OpenFlow between the deciding node and every switch, whichever node is its master. */
public interface SwitchChannels {
    /** Sends messages, built in the switch's version, in one write. Does nothing while the switch has no master. */
    void send(DeviceId device, Function<OFFactory, List<OFMessage>> messages);

    /**
     * On the deciding node, passes on each reply of port, queue or flow statistics, each report of a rule deleted with
     * its group, and each packet-in that holds a probe. The listener runs on an I/O thread, and must return at once.
     */
    void addListener(BiConsumer<DeviceId, OFMessage> listener);

    void removeListener(BiConsumer<DeviceId, OFMessage> listener);
}
