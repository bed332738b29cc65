package org.pathwise.onos.pipeline;

import static org.pathwise.onos.pipeline.Tables.CLASSIFY;
import static org.pathwise.onos.pipeline.Tables.COUNTERS;
import static org.pathwise.onos.pipeline.Tables.DESTINATIONS;
import static org.pathwise.onos.pipeline.Tables.EXCEPTION;
import static org.pathwise.onos.pipeline.Tables.OVERRIDING;
import static org.pathwise.onos.pipeline.Tables.ROUTES;
import static org.pathwise.onos.pipeline.Tables.SOURCES;
import static org.pathwise.onos.pipeline.Tables.SPECIFIC;
import static org.pathwise.onos.pipeline.Tables.goTo;
import static org.pathwise.onos.pipeline.Tables.label;
import static org.pathwise.onos.pipeline.Tables.match;
import static org.pathwise.onos.pipeline.Tables.output;

import java.util.ArrayList;
import java.util.List;
import org.onlab.packet.Ethernet;
import org.onlab.packet.IPv4;
import org.onlab.packet.IpAddress;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.Rule;

/** The rules that one host needs. */
final class HostRules {
    private HostRules() {}

    /** Admits the host's packets at its port, and tells every switch where the host is. */
    static List<Rule> reaching(Endpoint host, Fabric fabric) {
        DeviceId home = host.port().deviceId();
        TrafficSelector toHost = match().matchEthDst(host.mac()).build();
        TrafficTreatment towardHome = goTo(COUNTERS, label(home));
        List<Rule> rules = new ArrayList<>();
        rules.add(new Rule(home, SOURCES, SPECIFIC, from(host).build(), goTo(DESTINATIONS)));
        for (int node = 0; node < fabric.network().nodeCount(); node++) {
            DeviceId device = fabric.device(node);
            TrafficTreatment treatment =
                    device.equals(home) ? output(host.port().port()) : towardHome;
            rules.add(new Rule(device, DESTINATIONS, SPECIFIC, toHost, treatment));
        }
        return rules;
    }

    /**
     * Keeps the ARP of hosts in the switches once ONOS has learned their address, so that hosts can refresh their caches
     * while the controller is away. Broadcasts still reach it, like all frames to an unknown address.
     */
    static List<Rule> resolving(Endpoints hosts) {
        List<Rule> rules = new ArrayList<>();
        for (IpAddress address : hosts.addresses()) {
            hosts.withIp(address).filter(host -> address.isIp4()).ifPresent(host -> {
                TrafficSelector arp = from(host)
                        .matchEthType(Ethernet.TYPE_ARP)
                        .matchArpSpa(address.getIp4Address())
                        .build();
                rules.add(new Rule(host.port().deviceId(), CLASSIFY, OVERRIDING, arp, goTo(DESTINATIONS)));
            });
        }
        return rules;
    }

    /** Counts the host's TCP, and what it sends toward each other switch. */
    static List<Rule> counting(Endpoint host, Fabric fabric) {
        DeviceId home = host.port().deviceId();
        List<Rule> rules = new ArrayList<>();
        for (short version : new short[] {Ethernet.TYPE_IPV4, Ethernet.TYPE_IPV6}) {
            TrafficSelector tcp = from(host)
                    .matchEthType(version)
                    .matchIPProtocol(IPv4.PROTOCOL_TCP)
                    .build();
            rules.add(new Rule(home, SOURCES, EXCEPTION, tcp, goTo(DESTINATIONS)));
        }
        TrafficTreatment onward = goTo(ROUTES);
        for (int node = 0; node < fabric.network().nodeCount(); node++) {
            if (!fabric.device(node).equals(home)) {
                TrafficSelector flow =
                        from(host).matchMetadata(label(fabric.device(node))).build();
                rules.add(new Rule(home, COUNTERS, SPECIFIC, flow, onward));
            }
        }
        return rules;
    }

    private static TrafficSelector.Builder from(Endpoint host) {
        return match().matchInPort(host.port().port()).matchEthSrc(host.mac());
    }
}
