package org.pathwise.cli.simulator;

import org.jspecify.annotations.Nullable;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.network.Network;

/** A real packet. Frames are used again and again, so a run allocates no more than it has in flight at once. */
final class Frame extends Packet {
    static final int[] NO_DETOUR = new int[0];

    /** Hears what became of a frame. The frame is used again as soon as the call returns. */
    interface Sender {
        void arrived(Frame frame);

        void lost(Frame frame);
    }

    final int id;
    int bits;
    long sentNs;
    int sourceHost;

    /** The same for all packets of a connection. */
    int hash;

    /** The sender's own number for it. */
    long sequence;

    /** Whether it crosses one given link and no other, as a probe does. */
    boolean oneHop;

    /** The link that it waits for or is on. */
    int link = Network.NO_LINK;

    int[] detour = NO_DETOUR;
    int detourHops;
    Sender sender;

    /** The frame behind it in its queue. */
    @Nullable
    Frame next;

    Frame(int id, Sender sender) {
        this.id = id;
        this.sender = sender;
    }
}
