package org.pathwise.onos.install;

import java.util.function.BiConsumer;
import org.onosproject.core.ApplicationId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.device.DeviceEvent;
import org.onosproject.net.device.DeviceListener;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.flow.FlowRuleEvent;
import org.onosproject.net.flow.FlowRuleListener;
import org.onosproject.net.flow.FlowRuleService;
import org.pathwise.onos.cluster.SwitchChannels;
import org.projectfloodlight.openflow.protocol.OFFlowRemoved;
import org.projectfloodlight.openflow.protocol.OFFlowRemovedReason;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.types.U64;

/** Tells an installer at once of the losses that ONOS would mend only at its next polls, or never. */
public final class StoreWatch implements AutoCloseable {
    private static final int COOKIE_OWNER_SHIFT = 48;

    private final FlowRuleService rules;
    private final DeviceService devices;
    private final SwitchChannels channels;
    private final FlowRuleListener ruleListener;
    private final DeviceListener deviceListener;
    private final BiConsumer<DeviceId, OFMessage> switchListener;

    public StoreWatch(
            Installer installer,
            ApplicationId owner,
            FlowRuleService rules,
            DeviceService devices,
            SwitchChannels channels) {
        this.rules = rules;
        this.devices = devices;
        this.channels = channels;
        ruleListener = event -> {
            if (event.type() == FlowRuleEvent.Type.RULE_REMOVED
                    && event.subject().appId() == owner.id()) {
                installer.reportRemoved(event.subject());
            }
        };
        // A switch can restart between two looks at the topology.
        deviceListener = event -> {
            if (event.type() == DeviceEvent.Type.DEVICE_AVAILABILITY_CHANGED) {
                installer.reportEmptied(event.subject().id());
            }
        };
        // ONOS puts a deleted rule back at once, but not the group that it needs.
        switchListener = (device, message) -> {
            if (message instanceof OFFlowRemoved
                    && ((OFFlowRemoved) message).getReason() == OFFlowRemovedReason.GROUP_DELETE
                    && owns(owner, ((OFFlowRemoved) message).getCookie())) {
                installer.reportEmptied(device);
            }
        };
        rules.addListener(ruleListener);
        devices.addListener(deviceListener);
        channels.addListener(switchListener);
    }

    /** Whether ONOS gave this cookie to a rule of an application. */
    public static boolean owns(ApplicationId owner, U64 cookie) {
        return (short) (cookie.getValue() >>> COOKIE_OWNER_SHIFT) == owner.id();
    }

    @Override
    public void close() {
        channels.removeListener(switchListener);
        devices.removeListener(deviceListener);
        rules.removeListener(ruleListener);
    }
}
