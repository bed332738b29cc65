package org.pathwise.onos.telemetry;

import java.util.List;
import org.projectfloodlight.openflow.protocol.OFFactory;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFPacketIn;
import org.projectfloodlight.openflow.protocol.OFPacketOut;
import org.projectfloodlight.openflow.protocol.OFVersion;
import org.projectfloodlight.openflow.protocol.match.MatchField;
import org.projectfloodlight.openflow.types.OFBufferId;
import org.projectfloodlight.openflow.types.OFPort;

/** The OpenFlow messages that measuring takes, in whichever version a switch speaks. */
final class Messages {
    private static final long ALL_QUEUES = 0xffff_ffffL;
    private static final int WHOLE_PACKET = 0xffff;

    private Messages() {}

    static OFMessage portStatistics(OFFactory factory) {
        return factory.buildPortStatsRequest().setPortNo(OFPort.ANY).build();
    }

    static OFMessage queueStatistics(OFFactory factory) {
        return factory.buildQueueStatsRequest()
                .setPortNo(OFPort.ANY)
                .setQueueId(ALL_QUEUES)
                .build();
    }

    static OFMessage packetOut(OFFactory factory, OFPort port, byte[] frame) {
        OFPacketOut.Builder out = factory.buildPacketOut()
                .setBufferId(OFBufferId.NO_BUFFER)
                .setActions(List.of(factory.actions().output(port, WHOLE_PACKET)))
                .setData(frame);
        if (factory.getVersion().compareTo(OFVersion.OF_15) < 0) {
            return out.setInPort(OFPort.CONTROLLER).build();
        }
        return out.setMatch(factory.buildMatch()
                        .setExact(MatchField.IN_PORT, OFPort.CONTROLLER)
                        .build())
                .build();
    }

    static OFPort inPort(OFPacketIn packet) {
        return packet.getVersion() == OFVersion.OF_10
                ? packet.getInPort()
                : packet.getMatch().get(MatchField.IN_PORT);
    }
}
