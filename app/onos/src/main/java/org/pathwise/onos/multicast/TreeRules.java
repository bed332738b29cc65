package org.pathwise.onos.multicast;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPv4;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.FlowRule;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.onosproject.net.flow.criteria.Criterion;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Rule;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.multicast.MulticastTree;

/**
 * The rules of one tree. Between switches its packets carry its label as their Ethernet destination; the last switch
 * puts back the group's own, which follows from the IP address. No header is added, so VLANs and the MTU are untouched.
 */
final class TreeRules {
    private final Stream stream;
    private final MulticastTree tree;
    private final MacAddress label;
    private final Collection<ConnectPoint> exits;
    private final Fabric fabric;

    /** {@code exits} are the ports of the stream's members. */
    TreeRules(Stream stream, MulticastTree tree, MacAddress label, Collection<ConnectPoint> exits, Fabric fabric) {
        this.stream = stream;
        this.tree = tree;
        this.label = label;
        this.exits = exits;
        this.fabric = fabric;
    }

    /** It lies above the trees, because a report of version 2 is addressed like its group's data. */
    static Rule catchingIgmp(DeviceId device) {
        return new Rule(
                device,
                Tables.CLASSIFY,
                Tables.MULTICAST_PRIORITY + Rule.PRIORITY_SPAN,
                DefaultTrafficSelector.builder()
                        .matchEthType(Ethernet.TYPE_IPV4)
                        .matchIPProtocol(IPv4.PROTOCOL_IGMP)
                        .build(),
                DefaultTrafficTreatment.builder()
                        .setOutput(PortNumber.CONTROLLER)
                        .build());
    }

    static TrafficSelector arriving(Stream stream) {
        return DefaultTrafficSelector.builder()
                .matchInPort(stream.entry().port())
                .matchEthType(Ethernet.TYPE_IPV4)
                .matchIPSrc(stream.source().toIpPrefix())
                .matchIPDst(stream.group().toIpPrefix())
                .build();
    }

    static boolean isRoot(FlowRule rule) {
        return rule.selector().getCriterion(Criterion.Type.IPV4_SRC) != null;
    }

    /** The rule at the source's switch, which labels the packets. Without members it drops them. */
    Copier root() {
        return copier(tree.problem().source(), arriving(stream));
    }

    /** The rules of all other switches. Each takes packets from its feed alone, so no host can send under a label. */
    List<Copier> branches() {
        List<Copier> copiers = new ArrayList<>();
        for (int link : tree.links()) {
            TrafficSelector labelled = DefaultTrafficSelector.builder()
                    .matchInPort(fabric.target(link).port())
                    .matchEthDst(label)
                    .build();
            copiers.add(copier(fabric.network().to(link), labelled));
        }
        return copiers;
    }

    private Copier copier(int node, TrafficSelector selector) {
        DeviceId device = fabric.device(node);
        List<TrafficTreatment> copies = new ArrayList<>();
        for (int link : tree.linksOutOf(node)) {
            TrafficTreatment.Builder copy = DefaultTrafficTreatment.builder();
            if (node == tree.problem().source()) {
                copy.setEthDst(label);
            }
            copies.add(copy.setOutput(fabric.source(link).port()).build());
        }
        exits.stream()
                .filter(exit -> exit.deviceId().equals(device))
                .map(ConnectPoint::port)
                .sorted(Comparator.comparingLong(PortNumber::toLong))
                .forEachOrdered(port -> copies.add(DefaultTrafficTreatment.builder()
                        .setEthDst(Igmp.macOf(stream.group()))
                        .setOutput(port)
                        .build()));
        return new Copier(device, selector, copies);
    }
}
