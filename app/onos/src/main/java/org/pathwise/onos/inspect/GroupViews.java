package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Multimap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.onlab.osgi.DefaultServiceDirectory;
import org.onlab.packet.Ip4Address;
import org.onlab.packet.MacAddress;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.multicast.GroupRequests;
import org.pathwise.onos.multicast.GroupState;
import org.pathwise.onos.multicast.Member;
import org.pathwise.onos.multicast.Multicast;
import org.pathwise.onos.multicast.Stream;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.multicast.MulticastTree;
import org.pathwise.routing.multicast.TreeProblem;

/** What users can ask and tell about multicast groups. Each change is answered with its group. */
final class GroupViews {
    private static final Parameter<Double> BOUND = Parameter.number("delayBoundMs", 1, 0.001, 1e6, "");

    /** JSON's way and the console's way to lift a bound. */
    private static final Set<String> NO_BOUND = Set.of("null", "none");

    private final GroupRequests requests;
    private final GroupState state;
    private final Endpoints hosts;
    private final Directory directory;

    private GroupViews(Multicast multicast, Directory directory) {
        requests = multicast.requests();
        state = multicast.state();
        hosts = multicast.hosts();
        this.directory = directory;
    }

    static GroupViews of(Inspector app) {
        return new GroupViews(DefaultServiceDirectory.getService(Multicast.class), app.directory());
    }

    JsonNode all() {
        Set<Ip4Address> groups = new TreeSet<>(requests.groups());
        groups.addAll(state.reported().keySet());
        state.trees().keySet().forEach(stream -> groups.add(stream.group()));
        Multimap<Ip4Address, Member> members = members();
        return Json.object()
                .put("refusedPackets", state.refusedPackets())
                .set("groups", Json.array(groups, group -> describe(group, members)));
    }

    JsonNode one(String group) {
        return describe(GroupRequests.group(group), members());
    }

    JsonNode join(String group, String host, @Nullable String source) {
        requests.join(GroupRequests.group(group), directory.host(host).mac(), Objects.requireNonNullElse(source, ""));
        return one(group);
    }

    /** A host that has gone can still be named by its MAC address. */
    JsonNode leave(String group, String host) {
        boolean isMac = host.matches("\\p{XDigit}{2}(:\\p{XDigit}{2}){5}");
        requests.leave(
                GroupRequests.group(group),
                isMac ? MacAddress.valueOf(host) : directory.host(host).mac());
        return one(group);
    }

    JsonNode bound(String group, String boundMs) {
        requests.bound(
                GroupRequests.group(group), NO_BOUND.contains(boundMs) ? TreeProblem.NO_BOUND : BOUND.parse(boundMs));
        return one(group);
    }

    private Multimap<Ip4Address, Member> members() {
        Multimap<Ip4Address, Member> members = requests.members(hosts);
        members.putAll(state.reported());
        return members;
    }

    private JsonNode describe(Ip4Address group, Multimap<Ip4Address, Member> members) {
        ObjectNode json = Json.object().put("group", group.toString());
        json.set("delayBoundMs", Json.number(requests.boundMs(group)));
        ArrayNode memberList = json.putArray("members");
        members.get(group).stream()
                .sorted(Comparator.comparingLong(member -> member.host().toLong()))
                .forEachOrdered(member -> memberList.add(describe(member)));
        ArrayNode treeList = json.putArray("trees");
        state.trees().entrySet().stream()
                .filter(entry -> entry.getKey().group().equals(group))
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Stream::source)))
                .forEachOrdered(entry -> treeList.add(describe(entry.getKey(), entry.getValue())));
        return json;
    }

    private JsonNode describe(Member member) {
        String mac = member.host().toString();
        return Json.object()
                .put(
                        "host",
                        hosts.withMac(member.host())
                                .map(host -> directory.hostName(host.number()))
                                .orElse(mac))
                .put("mac", mac)
                .put("switch", directory.fabric().node(member.port().deviceId()))
                .put("port", member.port().port().toLong())
                .put("via", member.byIgmp() ? "igmp" : "request")
                .put("filter", member.filter().isExcluding() ? "exclude" : "include")
                .set("sources", Json.texts(member.filter().listed()));
    }

    private static JsonNode describe(Stream stream, MulticastTree tree) {
        ObjectNode json = Json.object()
                .put("source", stream.source().toString())
                .put("switch", tree.problem().source());
        json.set("cost", Json.number(tree.cost()));
        json.set("maxDelayMs", Json.number(tree.maxDelayMs()));
        Arrays.stream(tree.links()).forEach(json.putArray("links")::add);
        Arrays.stream(tree.late()).forEach(json.putArray("late")::add);
        Arrays.stream(tree.unreachable()).forEach(json.putArray("unreachable")::add);
        return json;
    }
}
