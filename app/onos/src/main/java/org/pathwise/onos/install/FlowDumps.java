package org.pathwise.onos.install;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.cluster.SwitchChannels;
import org.projectfloodlight.openflow.protocol.OFFlowStatsEntry;
import org.projectfloodlight.openflow.protocol.OFFlowStatsReply;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.projectfloodlight.openflow.protocol.OFStatsReplyFlags;
import org.projectfloodlight.openflow.types.OFGroup;
import org.projectfloodlight.openflow.types.OFPort;
import org.projectfloodlight.openflow.types.TableId;

/** The rules that switches really hold, with their counters, whether we asked or ONOS did. One thread makes all calls. */
public final class FlowDumps implements AutoCloseable {
    /** Far from the numbers that ONOS counts up from. */
    private static final long XID = 0x7057_0000L;

    private final SwitchChannels channels;
    private final Queue<Map.Entry<DeviceId, OFFlowStatsReply>> inbox = new ConcurrentLinkedQueue<>();
    private final Map<DeviceId, Dump> unfinished = new HashMap<>();
    private final BiConsumer<DeviceId, OFMessage> listener = this::receive;

    public FlowDumps(SwitchChannels channels) {
        this.channels = channels;
        channels.addListener(listener);
    }

    /** Asks for all tables, because ONOS sees the reply too and adds again whatever is missing from it. */
    public void ask(DeviceId device) {
        channels.send(
                device,
                factory -> List.of(factory.buildFlowStatsRequest()
                        .setXid(XID)
                        .setMatch(factory.matchWildcardAll())
                        .setTableId(TableId.ALL)
                        .setOutPort(OFPort.ANY)
                        .setOutGroup(OFGroup.ANY)
                        .build()));
    }

    /** The dumps that have become complete since the last call. */
    public List<Dump> arrived() {
        List<Dump> complete = new ArrayList<>();
        for (Map.Entry<DeviceId, OFFlowStatsReply> part = inbox.poll(); part != null; part = inbox.poll()) {
            OFFlowStatsReply reply = part.getValue();
            Dump dump = unfinished.remove(part.getKey());
            if (dump == null || dump.xid != reply.getXid()) {
                dump = new Dump(part.getKey(), reply.getXid());
            }
            dump.entries.addAll(reply.getEntries());
            if (reply.getFlags().contains(OFStatsReplyFlags.REPLY_MORE)) {
                unfinished.put(dump.device, dump);
            } else {
                complete.add(dump);
            }
        }
        return complete;
    }

    @Override
    public void close() {
        channels.removeListener(listener);
    }

    private void receive(DeviceId device, OFMessage message) {
        if (message instanceof OFFlowStatsReply) {
            inbox.add(Map.entry(device, (OFFlowStatsReply) message));
        }
    }

    /** All the rules of one switch. */
    public static final class Dump {
        private final DeviceId device;
        private final long xid;
        private final List<OFFlowStatsEntry> entries = new ArrayList<>();

        private Dump(DeviceId device, long xid) {
            this.device = device;
            this.xid = xid;
        }

        public DeviceId device() {
            return device;
        }

        /** False for ONOS's own polls. */
        public boolean wasAskedFor() {
            return xid == XID;
        }

        public List<OFFlowStatsEntry> entries() {
            return entries;
        }
    }
}
