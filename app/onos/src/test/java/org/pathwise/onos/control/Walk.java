package org.pathwise.onos.control;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.IndexTableId;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.flow.criteria.Criteria;
import org.onosproject.net.flow.criteria.Criterion;
import org.onosproject.net.flow.instructions.Instruction;
import org.onosproject.net.flow.instructions.Instructions.GroupInstruction;
import org.onosproject.net.flow.instructions.Instructions.OutputInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModVlanIdInstruction;
import org.onosproject.net.flow.instructions.L2ModificationInstruction.ModVlanPcpInstruction;
import org.onosproject.net.group.GroupBucket;
import org.onosproject.net.group.GroupDescription.Type;
import org.pathwise.onos.hosts.Endpoint;

/** Follows a packet through modelled tables as OpenFlow 1.3 does, along every branch that a hash could choose. */
final class Walk {
    enum Fate {
        DELIVERED,
        AT_CONTROLLER,
        DROPPED,
        MISDELIVERED,
        LOOPED
    }

    private final ModelledTables tables;
    private final Map<ConnectPoint, ConnectPoint> cables;
    private final Set<ConnectPoint> deadPorts;
    private final Endpoint receiver;
    private final Set<Fate> fates = new HashSet<>();
    private final Set<Object> onPath = new HashSet<>();
    private final Set<Object> followed = new HashSet<>();

    private Walk(
            ModelledTables tables,
            Map<ConnectPoint, ConnectPoint> cables,
            Set<ConnectPoint> deadPorts,
            Endpoint receiver) {
        this.tables = tables;
        this.cables = cables;
        this.deadPorts = deadPorts;
        this.receiver = receiver;
    }

    static Set<Fate> fates(
            ModelledTables tables,
            Map<ConnectPoint, ConnectPoint> cables,
            Set<ConnectPoint> deadPorts,
            Endpoint sender,
            Endpoint receiver) {
        Map<Criterion.Type, Criterion> packet = new EnumMap<>(Criterion.Type.class);
        set(packet, Criteria.matchEthSrc(sender.mac()));
        set(packet, Criteria.matchEthDst(receiver.mac()));
        set(packet, Criteria.matchEthType(Ethernet.TYPE_IPV4));
        Walk walk = new Walk(tables, cables, deadPorts, receiver);
        walk.arrive(sender.port(), packet);
        return walk.fates;
    }

    private void arrive(ConnectPoint at, Map<Criterion.Type, Criterion> sent) {
        Map<Criterion.Type, Criterion> packet = new EnumMap<>(sent);
        set(packet, Criteria.matchInPort(at.port()));
        set(packet, Criteria.matchMetadata(0));
        Object state = List.of(at, List.copyOf(packet.values()));
        if (onPath.contains(state)) {
            fates.add(Fate.LOOPED);
        } else if (followed.add(state)) {
            onPath.add(state);
            lookUp(at, 0, packet);
            onPath.remove(state);
        }
    }

    private void lookUp(ConnectPoint at, int table, Map<Criterion.Type, Criterion> packet) {
        FlowRule best = null;
        for (FlowRule rule : tables.rules(at.deviceId())) {
            if (((IndexTableId) rule.table()).id() == table
                    && (best == null || rule.priority() > best.priority())
                    && matches(rule, packet)) {
                best = rule;
            }
        }
        if (best == null) {
            fates.add(Fate.DROPPED);
        } else {
            apply(at, best.treatment(), packet);
        }
    }

    private static boolean matches(FlowRule rule, Map<Criterion.Type, Criterion> packet) {
        for (Criterion wanted : rule.selector().criteria()) {
            if (!wanted.equals(packet.get(wanted.type()))) {
                return false;
            }
        }
        return true;
    }

    private void apply(ConnectPoint at, TrafficTreatment treatment, Map<Criterion.Type, Criterion> packet) {
        boolean handedOn = treatment.tableTransition() != null;
        for (Instruction action : treatment.immediate()) {
            if (action instanceof L2ModificationInstruction) {
                retag((L2ModificationInstruction) action, packet);
            } else if (action instanceof OutputInstruction) {
                output(at, ((OutputInstruction) action).port(), packet);
                handedOn = true;
            } else if (action instanceof GroupInstruction) {
                group(at, (GroupInstruction) action, packet);
                handedOn = true;
            }
        }
        if (treatment.writeMetadata() != null) {
            set(packet, Criteria.matchMetadata(treatment.writeMetadata().metadata()));
        }
        if (treatment.tableTransition() != null) {
            lookUp(at, treatment.tableTransition().tableId(), packet);
        }
        if (!handedOn) {
            fates.add(Fate.DROPPED);
        }
    }

    private void group(ConnectPoint at, GroupInstruction action, Map<Criterion.Type, Criterion> packet) {
        Set<TrafficTreatment> taken = new HashSet<>();
        for (GroupBucket bucket :
                tables.groups(at.deviceId()).get(action.groupId()).buckets()) {
            boolean failover = bucket.type() == Type.FAILOVER;
            boolean chosen = !failover
                    || (taken.isEmpty() && !deadPorts.contains(new ConnectPoint(at.deviceId(), bucket.watchPort())));
            if (chosen && taken.add(bucket.treatment())) {
                apply(at, bucket.treatment(), new EnumMap<>(packet));
            }
        }
        if (taken.isEmpty()) {
            fates.add(Fate.DROPPED);
        }
    }

    private void output(ConnectPoint at, PortNumber port, Map<Criterion.Type, Criterion> packet) {
        ConnectPoint exit = port.equals(PortNumber.IN_PORT) ? at : new ConnectPoint(at.deviceId(), port);
        if (port.equals(PortNumber.CONTROLLER)) {
            fates.add(Fate.AT_CONTROLLER);
        } else if (port.equals(at.port()) || deadPorts.contains(exit)) {
            fates.add(Fate.DROPPED);
        } else if (cables.containsKey(exit)) {
            arrive(cables.get(exit), packet);
        } else {
            boolean untagged = !packet.containsKey(Criterion.Type.VLAN_VID);
            fates.add(exit.equals(receiver.port()) && untagged ? Fate.DELIVERED : Fate.MISDELIVERED);
        }
    }

    private static void retag(L2ModificationInstruction action, Map<Criterion.Type, Criterion> packet) {
        if (action instanceof ModVlanIdInstruction) {
            set(packet, Criteria.matchVlanId(((ModVlanIdInstruction) action).vlanId()));
        } else if (action instanceof ModVlanPcpInstruction) {
            set(packet, Criteria.matchVlanPcp(((ModVlanPcpInstruction) action).vlanPcp()));
        } else if (action.subtype() == L2ModificationInstruction.L2SubType.VLAN_POP) {
            packet.remove(Criterion.Type.VLAN_VID);
            packet.remove(Criterion.Type.VLAN_PCP);
        }
    }

    private static void set(Map<Criterion.Type, Criterion> packet, Criterion field) {
        packet.put(field.type(), field);
    }
}
