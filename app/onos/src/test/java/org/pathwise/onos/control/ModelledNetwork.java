package org.pathwise.onos.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.onlab.packet.IpAddress;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.control.Walk.Fate;
import org.pathwise.onos.fabric.Cabling;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.FlowDumps;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;

/** The forwarding at work on modelled switches. */
final class ModelledNetwork {
    final SplittableRandom random;
    final Cabling cabling = new Cabling();
    final ModelledTables tables;
    final List<Endpoint> hosts = new ArrayList<>();
    Settings settings;
    Installer installer;
    double seconds;

    private int switches;
    private Forwarding forwarding;

    ModelledNetwork(long seed) {
        random = new SplittableRandom(seed);
        tables = new ModelledTables(seed);
        Mode mode = Mode.of("random", "", (network, unseeded) -> new RandomRoutes(random.split()));
        settings = Settings.defaults(BuiltInModes.ALL.with(mode)).withMode(mode.name());
        takeCharge();
    }

    /** It stays connected without any one cable, and may have parallel ones. Switch 0 has two of the four hosts. */
    static ModelledNetwork running(long seed) throws InterruptedException {
        ModelledNetwork network = new ModelledNetwork(seed);
        int switches = network.random.nextInt(3, 9);
        network.buildRing(switches, switches / 2);
        List.of(0, 0, 1, network.random.nextInt(2, switches)).forEach(network::addHost);
        network.settle();
        return network;
    }

    void buildRing(int size, int chords) {
        switches = size;
        for (int node = 0; node < size; node++) {
            cabling.addCable(node, (node + 1) % size);
        }
        for (int chord = 0; chord < chords; chord++) {
            int node = random.nextInt(size);
            cabling.addCable(node, (node + random.nextInt(1, size)) % size);
        }
    }

    void addHost(int node) {
        hosts.add(new Endpoint(hosts.size(), MacAddress.valueOf(hosts.size() + 1L), cabling.addPort(node)));
    }

    int anySwitch() {
        return random.nextInt(switches);
    }

    ConnectPoint anyCable() {
        return List.copyOf(cabling.cables.keySet()).get(random.nextInt(cabling.cables.size()));
    }

    /** Starts a controller that knows nothing of what the switches hold. */
    void takeCharge() {
        cabling.forgetNumbers();
        ModelledDumps dumps = new ModelledDumps(tables);
        installer = new Installer(tables, Tables.FIRST_UNICAST_GROUP, Duration.ofMillis(1), random.split());
        forwarding = new Forwarding(installer, new FlowDumps(dumps), dumps, this::linkStates, settings);
    }

    boolean step() throws InterruptedException {
        seconds += 0.5;
        Map<MacAddress, Endpoint> byMac = new HashMap<>();
        Map<IpAddress, MacAddress> owners = new HashMap<>();
        Fabric fabric = cabling.fabric(seconds);
        for (Endpoint host : hosts) {
            if (fabric.node(host.port().deviceId()) != Fabric.NO_NODE) {
                byMac.put(host.mac(), host);
                owners.put(IpAddress.valueOf(0x0a00_0001 + host.number()), host.mac());
            }
        }
        boolean inForce = forwarding.step(settings, fabric, new Endpoints(byMac, owners), List.of(), seconds);
        tables.land();
        return inForce;
    }

    void steps(int count) throws InterruptedException {
        for (int step = 0; step < count; step++) {
            step();
        }
    }

    /** Steps until all is in force. A switch that has refused is tried again after a pause on the real clock. */
    void settle() throws InterruptedException {
        for (int tries = 0; !step(); tries++) {
            assertThat(tries).as("steps without settling").isLessThan(200);
            Thread.sleep(installer.behind().isEmpty() ? 0 : 20);
        }
    }

    /** Checks now, and after every single change from now on, that nothing else can happen to any packet. */
    void allowOnly(Fate... allowed) {
        tables.afterEachChange = () -> {
            for (Endpoint sender : hosts) {
                for (Endpoint receiver : hosts) {
                    if (!sender.equals(receiver)) {
                        Set<Fate> fates = Walk.fates(tables, cabling.cables, cabling.deadPorts, sender, receiver);
                        if (!Arrays.asList(allowed).containsAll(fates)) {
                            throw new AssertionError(sender + " to " + receiver + ": " + fates);
                        }
                    }
                }
            }
        };
        tables.afterEachChange.run();
    }

    private LinkState[] linkStates(Fabric fabric) {
        LinkState[] states = new LinkState[fabric.network().linkCount()];
        Arrays.setAll(states, link -> fabric.isUp(link) ? LinkState.idle(1e6, 0) : LinkState.DOWN);
        return states;
    }
}
