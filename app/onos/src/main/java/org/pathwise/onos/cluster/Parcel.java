package org.pathwise.onos.cluster;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;
import org.onosproject.openflow.controller.Dpid;
import org.projectfloodlight.openflow.exceptions.OFParseError;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFMessage;

/** Messages to or from one switch, as they travel between nodes: its datapath id, then OpenFlow's own encoding. */
final class Parcel {
    final Dpid dpid;
    final List<OFMessage> messages;

    Parcel(Dpid dpid, List<OFMessage> messages) {
        this.dpid = dpid;
        this.messages = messages;
    }

    byte[] encode() {
        ByteBuf bytes = Unpooled.buffer().writeLong(dpid.value());
        messages.forEach(message -> message.writeTo(bytes));
        return ByteBufUtil.getBytes(bytes);
    }

    static Parcel decode(byte[] encoded) {
        ByteBuf bytes = Unpooled.wrappedBuffer(encoded);
        Dpid dpid = new Dpid(bytes.readLong());
        List<OFMessage> messages = new ArrayList<>();
        try {
            for (OFMessage message = read(bytes); message != null; message = read(bytes)) {
                messages.add(message);
            }
        } catch (OFParseError e) {
            throw new IllegalArgumentException("another node sent malformed OpenFlow", e);
        }
        return new Parcel(dpid, messages);
    }

    private static OFMessage read(ByteBuf bytes) throws OFParseError {
        return OFFactories.getGenericReader().readFrom(bytes);
    }
}
