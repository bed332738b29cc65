package org.pathwise.onos.cluster;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.onosproject.cluster.NodeId;
import org.onosproject.mastership.MastershipService;
import org.onosproject.net.AnnotationKeys;
import org.onosproject.net.Device;
import org.onosproject.net.DeviceId;
import org.onosproject.net.device.DeviceService;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowMessageListener;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.onosproject.openflow.controller.RoleState;
import org.onosproject.store.cluster.messaging.ClusterCommunicationService;
import org.onosproject.store.cluster.messaging.MessageSubject;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.pipeline.Tables;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFFlowRemoved;
import org.projectfloodlight.openflow.protocol.OFFlowRemovedReason;
import org.projectfloodlight.openflow.protocol.OFFlowStatsReply;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPacketIn;
import org.projectfloodlight.openflow.protocol.OFPortStatsReply;
import org.projectfloodlight.openflow.protocol.OFQueueStatsReply;
import org.projectfloodlight.openflow.protocol.OFVersion;

/**
 * Carries OpenFlow between the deciding node and the masters of the switches.
 *
 * <p>To the deciding node another master is only a longer control channel, whose delay it measures anyway. So every
 * probe leaves and returns on one clock, and under one key.
 */
@Component(immediate = true, service = SwitchChannels.class)
public final class SwitchRelay implements SwitchChannels {
    private static final MessageSubject TO_SWITCH = new MessageSubject("pathwise-to-switch");
    private static final MessageSubject FROM_SWITCH = new MessageSubject("pathwise-from-switch");
    private static final int ETHER_TYPE_AT = 12;

    @Reference
    Cluster cluster;

    @Reference
    OpenFlowController openFlow;

    @Reference
    MastershipService mastership;

    @Reference
    DeviceService devices;

    @Reference
    ClusterCommunicationService messaging;

    private final List<BiConsumer<DeviceId, OFMessage>> listeners = new CopyOnWriteArrayList<>();
    private final OpenFlowMessageListener switchListener = new OpenFlowMessageListener() {
        @Override
        public void handleIncomingMessage(Dpid dpid, OFMessage message) {
            if (isWanted(message)) {
                passOn(new Parcel(dpid, List.of(message)));
            }
        }

        @Override
        public void handleOutgoingMessage(Dpid dpid, List<OFMessage> messages) {}
    };

    @Activate
    void activate() {
        // On the I/O thread, since each hand-over between threads would add its jitter to the probes.
        messaging.addSubscriber(
                TO_SWITCH,
                Parcel::decode,
                (Parcel parcel) -> write(parcel.dpid, any -> parcel.messages),
                Runnable::run);
        messaging.addSubscriber(FROM_SWITCH, Parcel::decode, this::deliver, Runnable::run);
        openFlow.addMessageListener(switchListener);
    }

    @Deactivate
    void deactivate() {
        openFlow.removeMessageListener(switchListener);
        messaging.removeSubscriber(FROM_SWITCH);
        messaging.removeSubscriber(TO_SWITCH);
    }

    @Override
    public void send(DeviceId id, Function<OFFactory, List<OFMessage>> messages) {
        Dpid dpid = Dpid.dpid(id.uri());
        if (write(dpid, messages)) {
            return;
        }
        NodeId master = mastership.getMasterFor(id);
        Device device = devices.getDevice(id);
        String version = device == null ? null : device.annotations().value(AnnotationKeys.PROTOCOL);
        if (master != null && version != null) {
            post(
                    new Parcel(dpid, messages.apply(OFFactories.getFactory(OFVersion.valueOf(version)))),
                    TO_SWITCH,
                    master);
        }
    }

    @Override
    public void addListener(BiConsumer<DeviceId, OFMessage> listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(BiConsumer<DeviceId, OFMessage> listener) {
        listeners.remove(listener);
    }

    /** Returns false if this node is not the switch's master. */
    private boolean write(Dpid dpid, Function<OFFactory, List<OFMessage>> messages) {
        OpenFlowSwitch connection = openFlow.getSwitch(dpid);
        boolean ours = connection != null && connection.getRole() == RoleState.MASTER;
        if (ours) {
            connection.sendMsg(messages.apply(connection.factory()));
        }
        return ours;
    }

    private void passOn(Parcel parcel) {
        if (cluster.isDeciding()) {
            deliver(parcel);
        } else {
            cluster.decider().ifPresent(node -> post(parcel, FROM_SWITCH, node));
        }
    }

    private void deliver(Parcel parcel) {
        DeviceId device = DeviceId.deviceId(Dpid.uri(parcel.dpid));
        parcel.messages.forEach(message -> listeners.forEach(listener -> listener.accept(device, message)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // What is lost is asked for again in the next round.
    private void post(Parcel parcel, MessageSubject subject, NodeId node) {
        messaging.unicast(parcel, subject, Parcel::encode, node);
    }

    private static boolean isWanted(OFMessage message) {
        if (!(message instanceof OFPacketIn)) {
            return message instanceof OFPortStatsReply
                    || message instanceof OFQueueStatsReply
                    || message instanceof OFFlowStatsReply
                    || (message instanceof OFFlowRemoved
                            && ((OFFlowRemoved) message).getReason() == OFFlowRemovedReason.GROUP_DELETE);
        }
        ByteBuffer frame = ByteBuffer.wrap(((OFPacketIn) message).getData());
        return frame.limit() >= ETHER_TYPE_AT + Short.BYTES && frame.getShort(ETHER_TYPE_AT) == Tables.PROBE_ETHER_TYPE;
    }
}
