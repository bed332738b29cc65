package org.pathwise.cli.simulator;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.pathwise.routing.network.Network;

/**
 * Moves frames through queues and over wires. This is the simulator's inner loop.
 *
 * <p>A hop takes one event, the arrival, and a second only if the frame has to wait in a queue.
 */
final class DataPlane {
    /** Bounds the memory of a run that jams with queues of no practical limit. */
    private static final int MAX_FRAMES = 4_000_000;

    /** A learner that knows nothing sends packets round and round, but must not do so for ever. */
    private static final int MAX_HOPS = 1000;

    private final Clock clock;
    private final Fabric fabric;
    private final Wire[] wires;
    private final int burstBits;
    private final SplittableRandom lossRandom;
    private final Forwarding forwarding;

    /** An event is a frame's id for its arrival, and the complement of a port's id for its turn to send. */
    private final Agenda agenda = new Agenda();

    private Frame[] frames = new Frame[64];
    private int[] freeIds = new int[64];
    private int frameCount;
    private int freeCount;

    /** With no burst a frame takes its transmission time to cross a link. With one, only the shaper delays it. */
    DataPlane(Clock clock, Fabric fabric, int burstBytes, SplittableRandom lossRandom, Forwarding forwarding) {
        this.clock = clock;
        this.fabric = fabric;
        wires = fabric.wires;
        burstBits = 8 * burstBytes;
        this.lossRandom = lossRandom;
        this.forwarding = forwarding;
    }

    /** A blank frame, to be filled in and given to {@link #send} or {@link #sendOver}. */
    Frame newFrame(Frame.Sender sender, int bits) {
        Frame frame = freeCount > 0 ? frames[freeIds[--freeCount]] : allocate(sender);
        frame.sender = sender;
        frame.bits = bits;
        frame.sentNs = clock.nowNs();
        frame.detourHops = frame.detour.length;
        return frame;
    }

    void send(Frame frame, int source, int destination) {
        frame.start(source, destination);
        frame.oneHop = false;
        if (fabric.isDown(source)) {
            drop(frame);
        } else {
            enter(frame);
        }
    }

    void sendOver(Frame frame, int link) {
        frame.start(wires[link].from, wires[link].to);
        frame.oneHop = true;
        frame.link = link;
        offer(wires[link].port, frame);
    }

    /** How many frames of a sender are in a queue or on a wire, by a count of the frames themselves. */
    long inFlight(Frame.Sender sender) {
        boolean[] free = new boolean[frameCount];
        Arrays.stream(freeIds, 0, freeCount).forEach(id -> free[id] = true);
        return Arrays.stream(frames, 0, frameCount)
                .filter(frame -> !free[frame.id] && frame.sender.equals(sender))
                .count();
    }

    long nextEventNs() {
        return agenda.nextTimeNs();
    }

    void runNextEvent() {
        int event = agenda.take();
        if (event >= 0) {
            arrive(frames[event]);
        } else {
            Port port = fabric.ports[~event];
            transmit(port, port.remove());
            if (port.length() > 0) {
                agenda.add(Math.max(clock.nowNs(), port.readyNs()), event);
            }
        }
    }

    private void arrive(Frame frame) {
        Wire wire = wires[frame.link];
        if (!wire.up || (wire.lossRatio > 0 && lossRandom.nextDouble() < wire.lossRatio)) {
            drop(frame);
        } else {
            wire.receivedPackets++;
            enter(frame);
        }
    }

    private void enter(Frame frame) {
        if (frame.node() == frame.destination() && frame.detourHops == frame.detour.length) {
            if (!frame.oneHop && frame.hops() > 0) {
                forwarding.delivered(frame);
            }
            frame.sender.arrived(frame);
            freeIds[freeCount++] = frame.id;
        } else if (fabric.nodeQueues) {
            offer(fabric.ports[frame.node()], frame);
        } else if (route(frame)) {
            offer(wires[frame.link].port, frame);
        }
    }

    /** Chooses the frame's link, or drops the frame and returns false. */
    private boolean route(Frame frame) {
        frame.link =
                frame.hops() < MAX_HOPS + fabric.network.nodeCount() ? forwarding.nextLink(frame) : Network.NO_LINK;
        if (frame.link == Network.NO_LINK) {
            drop(frame);
            return false;
        }
        frame.cross(frame.link, wires[frame.link].to, forwarding.costMs(frame.link));
        return true;
    }

    private void offer(Port port, Frame frame) {
        if (port.length() == 0 && port.readyNs() <= clock.nowNs()) {
            transmit(port, frame);
        } else if (port.isFull()) {
            if (!fabric.nodeQueues) {
                wires[frame.link].droppedPackets++;
            }
            drop(frame);
        } else {
            port.add(frame);
            if (port.length() == 1) {
                agenda.add(port.readyNs(), ~port.id);
            }
        }
    }

    private void transmit(Port port, Frame frame) {
        // With one queue for a switch, the choice is made when a frame's turn comes, as in the TD-Routing paper.
        if (frame.oneHop) {
            frame.cross(frame.link, frame.destination(), 0);
        } else if (fabric.nodeQueues && !route(frame)) {
            return;
        }
        Wire wire = wires[frame.link];
        if (!wire.up) {
            drop(frame);
            return;
        }
        long frameNs = wire.transmissionNs(frame.bits);
        port.charge(clock.nowNs(), frameNs, wire.transmissionNs(burstBits));
        wire.busyNs += frameNs;
        wire.sentBits += frame.bits;
        wire.sentPackets++;
        agenda.add(clock.nowNs() + wire.latencyNs + (burstBits == 0 ? frameNs : 0), frame.id);
    }

    private void drop(Frame frame) {
        frame.sender.lost(frame);
        freeIds[freeCount++] = frame.id;
    }

    private Frame allocate(Frame.Sender sender) {
        if (frameCount == MAX_FRAMES) {
            throw new IllegalStateException("more than " + MAX_FRAMES
                    + " packets are in flight at once: use shorter queues, a lower load or a shorter run");
        }
        if (frameCount == frames.length) {
            frames = Arrays.copyOf(frames, 2 * frameCount);
            freeIds = Arrays.copyOf(freeIds, 2 * frameCount);
        }
        frames[frameCount] = new Frame(frameCount, sender);
        return frames[frameCount++];
    }
}
