package org.pathwise.controller.openflow;

import static org.pathwise.controller.codec.Values.device;
import static org.pathwise.controller.codec.Values.port;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.onlab.packet.ChassisId;
import org.onosproject.net.AnnotationKeys;
import org.onosproject.net.DefaultAnnotations;
import org.onosproject.net.DeviceId;
import org.onosproject.net.MastershipRole;
import org.onosproject.net.Port;
import org.onosproject.net.PortNumber;
import org.onosproject.net.device.DefaultDeviceDescription;
import org.onosproject.net.device.DefaultPortDescription;
import org.onosproject.net.device.DefaultPortStatistics;
import org.onosproject.net.device.DeviceProvider;
import org.onosproject.net.device.DeviceProviderService;
import org.onosproject.net.device.PortDescription;
import org.onosproject.net.device.PortStatistics;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowEventListener;
import org.onosproject.openflow.controller.OpenFlowSwitch;
import org.onosproject.openflow.controller.OpenFlowSwitchListener;
import org.onosproject.openflow.controller.RoleState;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPortConfig;
import org.projectfloodlight.openflow.protocol.OFPortDesc;
import org.projectfloodlight.openflow.protocol.OFPortReason;
import org.projectfloodlight.openflow.protocol.OFPortState;
import org.projectfloodlight.openflow.protocol.OFPortStatsEntry;
import org.projectfloodlight.openflow.protocol.OFPortStatsReply;
import org.projectfloodlight.openflow.protocol.OFPortStatus;
import org.projectfloodlight.openflow.protocol.OFStatsReplyFlags;
import org.projectfloodlight.openflow.protocol.OFVersion;

/** Tells ONOS of switches, their ports and port counters, and tells switches of their controller's role. */
public final class Devices extends OpenFlowProvider
        implements DeviceProvider, OpenFlowSwitchListener, OpenFlowEventListener {
    private final DeviceProviderService core;
    private final Map<Dpid, List<PortStatistics>> partialStatistics = new ConcurrentHashMap<>();

    public Devices(OpenFlowController controller, Function<DeviceProvider, DeviceProviderService> registration) {
        super(controller);
        core = registration.apply(this);
    }

    @Override
    public void switchAdded(Dpid dpid) {
        OpenFlowSwitch sw = controller.getSwitch(dpid);
        if (sw == null) {
            return;
        }
        OFVersion version = sw.factory().getVersion();
        if (version != OFVersion.OF_13) {
            log.error("Refusing {}: it speaks {}, and OpenFlow 1.3 is needed", dpid, version);
            sw.disconnectSwitch();
            return;
        }
        String channel = sw.channelId();
        DefaultAnnotations annotations = DefaultAnnotations.builder()
                .set(AnnotationKeys.PROTOCOL, version.toString())
                .set(AnnotationKeys.CHANNEL_ID, channel)
                .set(AnnotationKeys.MANAGEMENT_ADDRESS, channel.replaceFirst(":\\d+$", ""))
                .set(AnnotationKeys.DATAPATH_DESCRIPTION, sw.datapathDescription())
                .build();
        core.deviceConnected(
                device(dpid),
                new DefaultDeviceDescription(
                        Dpid.uri(dpid),
                        sw.deviceType(),
                        sw.manufacturerDescription(),
                        sw.hardwareDescription(),
                        sw.softwareDescription(),
                        sw.serialNumber(),
                        new ChassisId(dpid.value()),
                        annotations));
        switchChanged(dpid);
    }

    @Override
    public void switchRemoved(Dpid dpid) {
        partialStatistics.remove(dpid);
        core.deviceDisconnected(device(dpid));
    }

    @Override
    public void switchChanged(Dpid dpid) {
        OpenFlowSwitch sw = controller.getSwitch(dpid);
        if (sw != null) {
            core.updatePorts(
                    device(dpid),
                    sw.getPorts().stream().map(port -> describe(port, false)).toList());
        }
    }

    @Override
    public void portChanged(Dpid dpid, OFPortStatus status) {
        boolean removed = status.getReason() == OFPortReason.DELETE;
        core.portStatusChanged(device(dpid), describe(status.getDesc(), removed));
    }

    @Override
    public void receivedRoleReply(Dpid dpid, RoleState requested, RoleState response) {
        core.receivedRoleReply(device(dpid), role(requested), role(response));
    }

    @Override
    public void handleMessage(Dpid dpid, OFMessage message) {
        if (message instanceof OFPortStatsReply reply) {
            DeviceId device = device(dpid);
            List<PortStatistics> ports = partialStatistics.compute(dpid, (key, earlier) -> {
                List<PortStatistics> all = earlier == null ? new ArrayList<>() : earlier;
                reply.getEntries().forEach(entry -> all.add(statistics(device, entry)));
                return all;
            });
            if (!reply.getFlags().contains(OFStatsReplyFlags.REPLY_MORE) && partialStatistics.remove(dpid) != null) {
                core.updatePortStatistics(device, ports);
            }
        }
    }

    @Override
    public void triggerProbe(DeviceId device) {
        OpenFlowSwitch sw = connection(device);
        if (sw == null || !sw.isConnected()) {
            core.deviceDisconnected(device);
        } else {
            sw.sendMsg(
                    sw.factory().buildPortDescStatsRequest().setXid(Xids.next()).build());
        }
    }

    @Override
    public void roleChanged(DeviceId device, MastershipRole role) {
        OpenFlowSwitch sw = connection(device);
        if (sw != null) {
            sw.setRole(
                    switch (role) {
                        case MASTER -> RoleState.MASTER;
                        case STANDBY -> RoleState.EQUAL;
                        case NONE -> RoleState.SLAVE;
                    });
        }
    }

    @Override
    public boolean isReachable(DeviceId device) {
        OpenFlowSwitch sw = connection(device);
        return sw != null && sw.isConnected();
    }

    @Override
    public void changePortState(DeviceId device, PortNumber number, boolean enable) {
        OpenFlowSwitch sw = connection(device);
        if (sw == null) {
            return;
        }
        for (OFPortDesc port : sw.getPorts()) {
            if (port.getPortNo().equals(port(number))) {
                sw.sendMsg(sw.factory()
                        .buildPortMod()
                        .setXid(Xids.next())
                        .setPortNo(port.getPortNo())
                        .setHwAddr(port.getHwAddr())
                        .setMask(Set.of(OFPortConfig.PORT_DOWN))
                        .setConfig(enable ? Set.of() : Set.of(OFPortConfig.PORT_DOWN))
                        .build());
            }
        }
    }

    @Override
    public void triggerDisconnect(DeviceId device) {
        OpenFlowSwitch sw = connection(device);
        if (sw != null) {
            sw.disconnectSwitch();
        }
    }

    private static MastershipRole role(RoleState role) {
        return switch (role) {
            case MASTER -> MastershipRole.MASTER;
            case EQUAL -> MastershipRole.STANDBY;
            case SLAVE -> MastershipRole.NONE;
        };
    }

    private static PortDescription describe(OFPortDesc port, boolean removed) {
        boolean shutDown = port.getConfig().contains(OFPortConfig.PORT_DOWN);
        return DefaultPortDescription.builder()
                .withPortNumber(port(port.getPortNo()))
                .isEnabled(!removed && !shutDown && !port.getState().contains(OFPortState.LINK_DOWN))
                .isRemoved(removed)
                .type(Port.Type.COPPER)
                .portSpeed(port.getCurrSpeed() / 1000)
                .annotations(DefaultAnnotations.builder()
                        .set(AnnotationKeys.PORT_NAME, port.getName())
                        .set(AnnotationKeys.PORT_MAC, port.getHwAddr().toString())
                        .set(AnnotationKeys.ADMIN_STATE, shutDown ? "disabled" : "enabled")
                        .build())
                .build();
    }

    private static PortStatistics statistics(DeviceId device, OFPortStatsEntry port) {
        return DefaultPortStatistics.builder()
                .setDeviceId(device)
                .setPort(port(port.getPortNo()))
                .setPacketsReceived(port.getRxPackets().getValue())
                .setPacketsSent(port.getTxPackets().getValue())
                .setBytesReceived(port.getRxBytes().getValue())
                .setBytesSent(port.getTxBytes().getValue())
                .setPacketsRxDropped(port.getRxDropped().getValue())
                .setPacketsTxDropped(port.getTxDropped().getValue())
                .setPacketsRxErrors(port.getRxErrors().getValue())
                .setPacketsTxErrors(port.getTxErrors().getValue())
                .setDurationSec(port.getDurationSec())
                .setDurationNano(port.getDurationNsec())
                .build();
    }
}
