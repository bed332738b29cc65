package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.telemetry.Cabling;
import org.pathwise.onos.telemetry.LinkReading;
import org.pathwise.onos.telemetry.LinkReadings;
import org.pathwise.onos.telemetry.TrafficTotals;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.telemetry.LinkMeter;

/** An app in mode ecmp on the diamond west - (north | south) - east, with the hosts alice and bob at its tips. */
public final class Diamond {
    public static final String HOSTILE_NAME = "<img \"a\\b\"\n\u001b[2J>";

    final Map<ConnectPoint, Boolean> portsEnabled = new HashMap<>();
    final List<LinkState> states = new ArrayList<>();
    final Inspector inspector;
    long clockNanos;

    public Diamond(String northName) {
        Fabric fabric = Cabling.of(0, 1, 0, 2, 1, 3, 2, 3);
        IntStream.range(0, 8).forEach(link -> states.add(LinkState.idle(1e6, 5).loaded(5e5, 1, 0)));
        Settings settings = BuiltInModes.DEFAULTS.withMode("ecmp");
        ControlLoop loop = new ControlLoop(settings, 1);
        loop.step(Snapshot.of(fabric.network(), states::get), 0);
        List<Directory.Switch> switches = List.of("west", northName, "south", "east").stream()
                .map(name -> new Directory.Switch(name, Double.NaN, Double.NaN))
                .collect(Collectors.toList());
        Directory directory = new Directory(fabric, switches, List.of(host(0, "alice"), host(3, "bob")));
        inspector = new Inspector(
                new Fakes.Routing(loop, fabric),
                new Fakes.Fabrics(fabric),
                new Links(),
                new Fakes.Live(settings),
                (any, hosts) -> directory,
                portsEnabled::put,
                () -> clockNanos);
    }

    /** The arguments are names and values in turn. */
    public JsonNode ask(Question question, String... arguments) {
        Map<String, String> given = new HashMap<>();
        for (int name = 0; name < arguments.length; name += 2) {
            given.put(arguments[name], arguments[name + 1]);
        }
        return Json.parse(question.answer(inspector, given).toString());
    }

    public void record(long nowMs) {
        inspector.record(nowMs);
    }

    private static Directory.Host host(int node, String name) {
        Endpoint endpoint = new Endpoint(node, MacAddress.valueOf(node + 1L), Cabling.port(node, Cabling.HOST_PORT));
        return new Directory.Host(endpoint, name, List.of("10.0.0." + (node + 1)));
    }

    private final class Links implements LinkReadings {
        @Override
        public List<LinkReading> readings(Fabric fabric) {
            return states.stream()
                    .map(state -> new LinkReading(state, new LinkMeter()))
                    .collect(Collectors.toList());
        }

        @Override
        public TrafficTotals totals() {
            return new TrafficTotals(states.toArray(new LinkState[0]), 2e6, 0);
        }

        @Override
        public void forgetCapacities() {}
    }
}
