package org.pathwise.controller;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import org.projectfloodlight.openflow.exceptions.OFParseError;
import org.projectfloodlight.openflow.protocol.OFFactories;
import org.projectfloodlight.openflow.protocol.OFMessage;

/** Messages as the other end of an OpenFlow channel gets them. */
public final class Wire {
    private Wire() {}

    public static byte[] bytes(OFMessage message) {
        ByteBuf buffer = Unpooled.buffer();
        message.writeTo(buffer);
        return ByteBufUtil.getBytes(buffer);
    }

    @SuppressWarnings("unchecked")
    public static <M extends OFMessage> M across(M message) {
        try {
            return (M) OFFactories.getGenericReader().readFrom(Unpooled.wrappedBuffer(bytes(message)));
        } catch (OFParseError e) {
            throw new AssertionError(e);
        }
    }
}
