package org.pathwise.onos.pipeline;

import static org.pathwise.onos.pipeline.Tables.CLASSIFY;
import static org.pathwise.onos.pipeline.Tables.COUNTERS;
import static org.pathwise.onos.pipeline.Tables.DEFAULT;
import static org.pathwise.onos.pipeline.Tables.DESTINATIONS;
import static org.pathwise.onos.pipeline.Tables.OVERRIDING;
import static org.pathwise.onos.pipeline.Tables.ROUTES;
import static org.pathwise.onos.pipeline.Tables.SOURCES;
import static org.pathwise.onos.pipeline.Tables.SPECIFIC;
import static org.pathwise.onos.pipeline.Tables.TOPMOST;
import static org.pathwise.onos.pipeline.Tables.actions;
import static org.pathwise.onos.pipeline.Tables.goTo;
import static org.pathwise.onos.pipeline.Tables.match;
import static org.pathwise.onos.pipeline.Tables.output;

import java.util.ArrayList;
import java.util.List;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Rule;

/** The rules of a switch that depend on neither hosts nor routes. */
final class SwitchBasics {
    private static final TrafficSelector ANY = match().build();
    private static final TrafficTreatment TO_CONTROLLER = output(PortNumber.CONTROLLER);

    private SwitchBasics() {}

    static Rule probes(DeviceId device) {
        return new Rule(
                device,
                CLASSIFY,
                OVERRIDING,
                match().matchEthType(Tables.PROBE_ETHER_TYPE).build(),
                TO_CONTROLLER);
    }

    static List<Rule> forwarding(Fabric fabric, int node) {
        DeviceId device = fabric.device(node);
        List<Rule> rules = new ArrayList<>();
        rules.add(new Rule(device, CLASSIFY, DEFAULT, ANY, goTo(SOURCES)));
        rules.add(new Rule(device, SOURCES, DEFAULT, ANY, TO_CONTROLLER));
        rules.add(new Rule(device, DESTINATIONS, DEFAULT, ANY, TO_CONTROLLER));
        rules.add(new Rule(device, COUNTERS, DEFAULT, ANY, goTo(ROUTES)));
        for (int link : fabric.network().outLinks(node)) {
            ConnectPoint port = fabric.source(link);
            if (fabric.link(port) == link && !fabric.isEdge(port)) {
                TrafficSelector fromSwitch = match().matchInPort(port.port()).build();
                rules.add(new Rule(device, CLASSIFY, SPECIFIC, fromSwitch, goTo(DESTINATIONS)));
                TrafficSelector arp = match().matchInPort(port.port())
                        .matchEthType(Ethernet.TYPE_ARP)
                        .build();
                rules.add(new Rule(device, CLASSIFY, OVERRIDING, arp, goTo(DESTINATIONS)));
            }
        }
        return rules;
    }

    /** Drops one kind of frame from one port before any rule can send it to the controller. */
    static Rule muzzle(ConnectPoint port, short etherType) {
        return new Rule(
                port.deviceId(),
                CLASSIFY,
                TOPMOST,
                match().matchInPort(port.port()).matchEthType(etherType).build(),
                actions().build());
    }
}
