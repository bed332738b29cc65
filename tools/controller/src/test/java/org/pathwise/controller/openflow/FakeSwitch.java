package org.pathwise.controller.openflow;

import java.util.List;
import java.util.stream.Stream;
import org.onosproject.net.DeviceId;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.onosproject.openflow.controller.RoleState;
import org.pathwise.controller.Recorder;
import org.pathwise.controller.Wire;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFVersion;

/** One switch, and the controller that it is connected to. */
final class FakeSwitch {
    static final Dpid DPID = new Dpid(1);
    static final DeviceId DEVICE = DeviceId.deviceId("of:0000000000000001");
    static final OFFactory OF = OFFactories.getFactory(OFVersion.OF_13);

    boolean connected = true;
    RoleState role = RoleState.MASTER;

    final Recorder<OpenFlowSwitch> channel =
            new Recorder<>(OpenFlowSwitch.class).answer("factory", none -> OF).answer("getRole", none -> role);
    final OpenFlowController controller = new Recorder<>(OpenFlowController.class)
            .answer("getSwitch", dpid -> connected ? channel.fake : null)
            .answer("getSwitches", none -> List.of(channel.fake))
            .fake;

    /** The messages that have arrived since the last call. */
    List<OFMessage> received() {
        return channel.take("sendMsg", 0).stream()
                .flatMap(sent -> sent instanceof List<?> several ? several.stream() : Stream.of(sent))
                .map(message -> Wire.across((OFMessage) message))
                .toList();
    }
}
