package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.control.RoutingService;
import org.pathwise.onos.control.Status;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.hosts.Endpoint;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.onos.telemetry.LinkReading;
import org.pathwise.onos.telemetry.LinkReadings;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.table.ForwardingTable;

/**
 * Answers each {@link Question}. REST sends the answers as they are, and the console makes tables of them. Any thread
 * may call.
 */
final class Inspector {
    private static final long DIRECTORY_LIFE_NANOS = 1_000_000_000L;

    private final RoutingService routing;
    private final FabricService fabrics;
    private final LinkReadings links;
    private final LiveSettings settings;
    private final BiFunction<Fabric, Endpoints, Directory> directories;
    private final LongSupplier clockNanos;
    private final LinkCutter cutter;
    private final History history = new History();
    private final ChangeMarker marker = new ChangeMarker(history);
    private final LoadDial load;
    private Directory directory = new Directory(Fabric.EMPTY, List.of(), List.of());
    private Endpoints directoryHosts = Endpoints.NONE;
    private long directoryNanos;

    Inspector(
            RoutingService routing,
            FabricService fabrics,
            LinkReadings links,
            LiveSettings settings,
            BiFunction<Fabric, Endpoints, Directory> directories,
            BiConsumer<ConnectPoint, Boolean> setPortEnabled,
            LongSupplier clockNanos) {
        this.routing = routing;
        this.fabrics = fabrics;
        this.links = links;
        this.settings = settings;
        this.directories = directories;
        this.clockNanos = clockNanos;
        cutter = new LinkCutter(setPortEnabled);
        load = new LoadDial(history, clockNanos);
    }

    /** Never older than the topology, so it names every switch and link of an answer that was given before. */
    synchronized Directory directory() {
        Fabric fabric = fabrics.fabric();
        Endpoints hosts = routing.hosts();
        long nowNanos = clockNanos.getAsLong();
        if (!fabric.equals(directory.fabric())
                || !hosts.equals(directoryHosts)
                || nowNanos - directoryNanos > DIRECTORY_LIFE_NANOS) {
            directory = directories.apply(fabric, hosts);
            directoryHosts = hosts;
            directoryNanos = nowNanos;
        }
        return directory;
    }

    ObjectNode status() {
        Fabric fabric = fabrics.fabric();
        return status(fabric, links.readings(fabric));
    }

    ObjectNode topology() {
        return directory().json();
    }

    ObjectNode links() {
        Directory names = directory();
        return LinkViews.rows(names, links.readings(names.fabric()), link -> cutter.isCut(names.fabric(), link));
    }

    /** All that a live map needs, without the topology and the history that the caller has already. */
    ObjectNode state(String knownTopologyTag, long sinceMs) {
        Directory names = directory();
        List<LinkReading> readings = links.readings(names.fabric());
        ObjectNode state = Json.object().put("topologyTag", names.tag());
        if (!names.tag().equals(knownTopologyTag)) {
            state.set("topology", names.json());
        }
        state.set("status", status(names.fabric(), readings));
        state.set("links", LinkViews.columns(readings, link -> cutter.isCut(names.fabric(), link)));
        state.set("history", history.after(sinceMs));
        return state.set("load", load.json());
    }

    ObjectNode history(long sinceMs) {
        return history.after(sinceMs);
    }

    /** Null stands for every switch. */
    ObjectNode routes(@Nullable String destination, @Nullable String at) {
        ForwardingTable table = table();
        Directory names = directory();
        return new RouteViews(names).routes(table, nodes(names, at), nodes(names, destination));
    }

    /** Null stands for every switch. */
    ObjectNode values(String destination, @Nullable String at) {
        Directory names = directory();
        int target = names.node(destination);
        int[] nodes = nodes(names, at);
        return routing.inspect((loop, fabric) -> new RouteViews(names).values(loop, nodes, target));
    }

    ObjectNode path(String fromHost, String toHost) {
        ForwardingTable table = table();
        Directory names = directory();
        Fabric fabric = names.fabric();
        Endpoint from = names.host(fromHost);
        int destination = fabric.node(names.host(toHost).port().deviceId());
        return new PathView(fabric.network(), table.toward(destination), from.number())
                .from(fabric.node(from.port().deviceId()), links.readings(fabric));
    }

    ObjectNode settings() {
        ObjectNode answer = Json.object();
        settings.current().asText().forEach(answer::put);
        return answer;
    }

    /** Changes all of these parameters or none. */
    ObjectNode change(Map<String, String> values) {
        settings.change(values);
        return settings();
    }

    /** The modes, and what can be set. */
    ObjectNode parameters() {
        Settings now = settings.current();
        ObjectNode answer = Json.object();
        answer.set(
                "modes",
                Json.array(
                        now.modes().all(),
                        mode -> Json.object()
                                .put("name", mode.name())
                                .put("description", mode.description())
                                .set(
                                        "parameters",
                                        Json.texts(mode.parameters().stream()
                                                .map(Parameter::name)
                                                .collect(Collectors.toList())))));
        return answer.set(
                "parameters",
                Json.array(
                        now.modes().parameters(),
                        parameter -> Json.object()
                                .put("name", parameter.name())
                                .put("description", parameter.description())
                                .put("accepted", parameter.accepted())
                                .put("default", Parameter.format(parameter.defaultValue()))
                                .put("value", Parameter.format(now.get(parameter)))
                                .set("choices", Json.texts(parameter.choices()))));
    }

    /** Forgets what was learned. */
    ObjectNode reset() {
        links.forgetCapacities();
        routing.reset();
        history.mark("reset", "learning reset");
        return Json.object();
    }

    /** Disables or enables the ports at both ends of a link. */
    ObjectNode setCut(long link, boolean cut) {
        cutter.set(fabrics.fabric(), link, cut);
        return Json.object();
    }

    LoadDial load() {
        return load;
    }

    /** Adds the present moment to the history. One thread calls it. */
    void record(long nowMs) {
        Fabric fabric = fabrics.fabric();
        marker.compareSettings(settings.current().asText());
        marker.compareLinks(fabric, links.readings(fabric), this::directory);
        history.sample(nowMs, links.totals(), routing.status().routeChanges());
    }

    void restoreCutLinks() {
        cutter.restoreAll();
    }

    private ObjectNode status(Fabric fabric, List<LinkReading> readings) {
        Status status = routing.status();
        ObjectNode answer = Json.object()
                .put("mode", settings.current().mode().name())
                .put("ready", status.ready())
                .put(
                        "switches",
                        IntStream.range(0, fabric.network().nodeCount())
                                .filter(fabric::isAvailable)
                                .count())
                .put(
                        "links",
                        readings.stream().filter(link -> link.state().up()).count())
                .put("hosts", status.hosts())
                .put("rules", status.rules())
                .put("groups", status.groups())
                .put("routeChanges", status.routeChanges());
        return answer.set("warnings", Json.texts(status.warnings()).addAll(Json.texts(settings.warnings())));
    }

    private ForwardingTable table() {
        return routing.inspect((loop, fabric) -> loop.table());
    }

    private static int[] nodes(Directory names, @Nullable String name) {
        return name == null
                ? IntStream.range(0, names.fabric().network().nodeCount()).toArray()
                : new int[] {names.node(name)};
    }
}
