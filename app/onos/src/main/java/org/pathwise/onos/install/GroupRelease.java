package org.pathwise.onos.install;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.onosproject.net.DeviceId;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowMessageListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.cluster.SwitchChannels;
import org.projectfloodlight.openflow.protocol.OFBadActionCode;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.errormsg.OFBadActionErrorMsg;
import org.projectfloodlight.openflow.types.OFGroup;

/**
 * Gets ONOS to send a switch's groups when the switch refuses a rule for want of one.
 *
 * <p>Stock ONOS holds groups back until the switch's master has polled them once, which can be 10 s after it became the
 * master. It takes any counters and descriptions of groups for that poll, if their xids are consecutive.
 */
@Component(immediate = true)
public final class GroupRelease {
    private static final int PAUSE_SECONDS = 5;

    /** Far from the xids of ONOS's own polls. */
    private final AtomicLong xids = new AtomicLong(0x7000_0000L);

    private final Cache<Dpid, Boolean> polled = CacheBuilder.newBuilder()
            .expireAfterWrite(PAUSE_SECONDS, TimeUnit.SECONDS)
            .build();

    @Reference
    OpenFlowController openFlow;

    @Reference
    SwitchChannels channels;

    private final OpenFlowMessageListener listener = new OpenFlowMessageListener() {
        @Override
        public void handleIncomingMessage(Dpid dpid, OFMessage message) {
            if (message instanceof OFBadActionErrorMsg
                    && ((OFBadActionErrorMsg) message).getCode() == OFBadActionCode.BAD_OUT_GROUP
                    && polled.asMap().putIfAbsent(dpid, true) == null) {
                channels.send(DeviceId.deviceId(Dpid.uri(dpid)), GroupRelease.this::poll);
            }
        }

        @Override
        public void handleOutgoingMessage(Dpid dpid, List<OFMessage> messages) {}
    };

    @Activate
    void activate() {
        openFlow.addMessageListener(listener);
    }

    @Deactivate
    void deactivate() {
        openFlow.removeMessageListener(listener);
    }

    private List<OFMessage> poll(OFFactory factory) {
        long xid = xids.getAndAdd(2);
        return List.of(
                factory.buildGroupStatsRequest()
                        .setGroup(OFGroup.ALL)
                        .setXid(xid)
                        .build(),
                factory.buildGroupDescStatsRequest().setXid(xid + 1).build());
    }
}
