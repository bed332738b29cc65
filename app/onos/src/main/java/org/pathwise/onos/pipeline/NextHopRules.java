package org.pathwise.onos.pipeline;

import static org.pathwise.onos.pipeline.Tables.DEFAULT;
import static org.pathwise.onos.pipeline.Tables.NEXT_HOPS;
import static org.pathwise.onos.pipeline.Tables.SPECIFIC;
import static org.pathwise.onos.pipeline.Tables.match;
import static org.pathwise.onos.pipeline.Tables.output;

import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.PortNumber;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.flow.TrafficTreatment;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Fork;
import org.pathwise.onos.install.Rule;
import org.pathwise.routing.table.NextHops;

/**
 * The rules and groups that send packets over one set of next hops, or around those of them that are dead.
 *
 * <p>OpenFlow drops a packet that is sent to the port it came in at, unless that port is named as {@code IN_PORT}. So
 * each port that a packet may have to leave by gets its own rule for the packets that came in there.
 */
final class NextHopRules {
    private static final int BUCKETS = 3 * NextHops.MAX_SLOTS;

    private final NextHops hops;
    private final IntFunction<int[]> detours;
    private final Fabric fabric;
    private final DeviceId device;

    private NextHopRules(NextHops hops, IntFunction<int[]> detours, Fabric fabric) {
        this.hops = hops;
        this.detours = detours;
        this.fabric = fabric;
        device = fabric.source(hops.link(0)).deviceId();
    }

    static List<Rule> of(NextHops hops, IntFunction<int[]> detours, Fabric fabric) {
        return new NextHopRules(hops, detours, fabric).rules();
    }

    /** Names next hops in metadata. It follows from the cabling alone, so it outlasts the controller. */
    static long label(NextHops hops, Fabric fabric) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (int i = 0; i < hops.size(); i++) {
            ConnectPoint target = fabric.target(hops.link(i));
            hasher.putLong(fabric.source(hops.link(i)).port().toLong())
                    .putLong(Tables.label(target.deviceId()))
                    .putLong(target.port().toLong())
                    .putInt(hops.weight(i));
        }
        return hasher.hash().asLong();
    }

    private List<Rule> rules() {
        long label = label(hops, fabric);
        Map<PortNumber, Rule> byInPort = new HashMap<>();
        for (int i = 0; i < hops.size(); i++) {
            // Only a packet that has left a detour, or that a change of routes caught on its way, turns round.
            PortNumber port = port(hops.link(i));
            byInPort.put(port, new Rule(device, NEXT_HOPS, SPECIFIC, from(port, label), output(PortNumber.IN_PORT)));
        }
        for (int i = 0; i < hops.size(); i++) {
            int[] detour = detours.apply(hops.link(i));
            if (detour.length > 0) {
                byInPort.computeIfAbsent(
                        port(detour[0]), port -> new Rule(device, NEXT_HOPS, SPECIFIC, from(port, label), fork(port)));
            }
        }
        List<Rule> rules = new ArrayList<>(byInPort.values());
        rules.add(new Rule(
                device, NEXT_HOPS, DEFAULT, match().matchMetadata(label).build(), fork(PortNumber.ANY)));
        return rules;
    }

    private Fork fork(PortNumber inPort) {
        Fork[] branches = new Fork[hops.size()];
        Arrays.setAll(branches, i -> failover(hops.link(i), inPort));
        if (branches.length == 1) {
            return branches[0];
        }
        List<Fork> slots = new ArrayList<>();
        int weightSoFar = 0;
        for (int i = 0; i < branches.length; i++) {
            weightSoFar += hops.weight(i);
            int end = Math.round((float) weightSoFar * NextHops.MAX_SLOTS / hops.slots());
            slots.addAll(Collections.nCopies(end - slots.size(), branches[i]));
        }
        return spread(slots);
    }

    /**
     * Open vSwitch hashes alike at every hop, so that one split would sort the connections for the next. Given very
     * unequal weights, it draws a lot for each connection and bucket number, and takes the highest. So each switch puts
     * its slots at numbers of its own, between buckets too light to win. Those numbers are fixed, so that a small change
     * of weights moves few connections.
     */
    private Fork spread(List<Fork> slots) {
        List<Integer> order = IntStream.range(0, BUCKETS).boxed().collect(Collectors.toList());
        Collections.shuffle(
                order,
                new Random(Hashing.murmur3_128().hashLong(Tables.label(device)).asLong()));
        return Fork.hashed(
                Lists.transform(order, slot -> slots.get(slot % slots.size())),
                Lists.transform(order, slot -> slot < slots.size() ? Short.MAX_VALUE : (short) 1));
    }

    private Fork failover(int link, PortNumber inPort) {
        List<Map.Entry<PortNumber, TrafficTreatment>> choices = new ArrayList<>();
        choices.add(Map.entry(port(link), output(port(link))));
        int[] detour = detours.apply(link);
        if (detour.length > 0) {
            PortNumber port = port(detour[0]);
            choices.add(Map.entry(port, DetourRules.enter(link, port.equals(inPort) ? PortNumber.IN_PORT : port)));
        }
        return Fork.firstLive(choices);
    }

    private PortNumber port(int link) {
        return fabric.source(link).port();
    }

    private static TrafficSelector from(PortNumber inPort, long label) {
        return match().matchInPort(inPort).matchMetadata(label).build();
    }
}
