package org.pathwise.cli.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.topology.LinkProperties;
import org.pathwise.cli.topology.Names;
import org.pathwise.cli.topology.Topology;

/** Reads what happens during a run: failures, changes to links, and multicast groups with their joins and leaves. */
final class EventReader {
    private static final Pattern GROUP_ADDRESS =
            Pattern.compile("(22[4-9]|23\\d)(\\.(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)){3}");
    private static final int MAX_GROUPS = 250;

    private final Names names;
    private final int packetBits;

    EventReader(Topology topology, int packetBits) {
        names = new Names(topology);
        this.packetBits = packetBits;
    }

    List<Event> events(List<Tree> items) {
        return items.stream()
                .flatMap(this::events)
                .sorted(Comparator.comparingDouble(Event::atSeconds))
                .toList();
    }

    private Stream<Event> events(Tree item) {
        if (item.child("node").isPresent()) {
            item.allow("at", "node", "state");
            return Stream.of(new Event.NodeState(time(item), names.node(item.get("node")), isUp(item.get("state"))));
        }
        item.allow("at", "link", "node", "parallel", "state", "rate", "delay", "loss", "direction");
        double at = time(item);
        List<Integer> links = links(item);
        boolean both = item.find("direction")
                .map(value -> value.oneOf(List.of("both", "forward")).equals("both"))
                .orElse(true);
        LinkProperties change = LinkProperties.read(item);
        Optional<Boolean> up = item.find("state").map(EventReader::isUp);
        if (up.isEmpty() && change.equals(LinkProperties.UNKNOWN)) {
            throw item.error("this event changes nothing; give it a state, rate, delay or loss");
        }
        if (up.isPresent() && !both) {
            throw item.error("a link goes down or up in both directions; to silence one, give it 'loss: 100%'");
        }
        List<Event> events = new ArrayList<>();
        for (int link : links) {
            up.ifPresent(state -> events.add(new Event.CableState(at, link / 2, state)));
            if (!change.equals(LinkProperties.UNKNOWN)) {
                for (int direction : both ? List.of(link, link ^ 1) : List.of(link)) {
                    events.add(new Event.LinkChange(
                            at,
                            direction,
                            optional(change.bitsPerSecond()),
                            optional(change.delaySeconds()),
                            optional(change.lossRatio())));
                }
            }
        }
        return events.stream();
    }

    private List<Integer> links(Tree item) {
        List<Tree> ends = item.child("link")
                .orElseThrow(() -> item.error("an event needs a 'link' or a 'node'"))
                .items();
        if (ends.size() != 2) {
            throw item.require("link").error("a link is named by its two ends, as in [20, 21]");
        }
        List<Integer> links = names.links(ends.get(0).value(), ends.get(1).value());
        return item.find("parallel")
                .map(which -> List.of(links.get(which.integer(1, links.size()) - 1)))
                .orElse(links);
    }

    List<MulticastGroup> groups(List<Tree> items) {
        List<MulticastGroup> groups = new ArrayList<>();
        for (Tree item : items) {
            if (groups.size() == MAX_GROUPS) {
                throw item.error("more than the limit of " + MAX_GROUPS + " groups");
            }
            MulticastGroup group = group(item, "239.1.1." + (groups.size() + 1));
            if (groups.stream()
                    .anyMatch(other -> other.address().equals(group.address()) && other.source() == group.source())) {
                throw item.error("this source already sends to " + group.address());
            }
            groups.add(group);
        }
        return groups;
    }

    private MulticastGroup group(Tree item, String defaultAddress) {
        item.allow("address", "source", "rate", "delay-bound", "receivers", "changes");
        Optional<Value> address = item.find("address");
        if (address.isPresent()
                && (!GROUP_ADDRESS.matcher(address.get().text()).matches()
                        || address.get().text().startsWith("224.0.0."))) {
            throw address.get().error("must be a routable IPv4 multicast address, from 224.0.1.0 to 239.255.255.255");
        }
        int source = names.host(item.get("source"));
        List<MulticastGroup.Membership> memberships = new ArrayList<>();
        addMemberships(memberships, item.list("receivers"), source, 0, true);
        for (Tree change : item.list("changes")) {
            change.allow("at", "join", "leave");
            addMemberships(memberships, change.list("leave"), source, time(change), false);
            addMemberships(memberships, change.list("join"), source, time(change), true);
        }
        memberships.sort(Comparator.comparingDouble(MulticastGroup.Membership::atSeconds));
        double rate = Units.trafficRate(item.get("rate"), "", packetBits);
        if (rate == 0) {
            throw item.get("rate").error("must be above 0");
        }
        return new MulticastGroup(
                address.map(Value::text).orElse(defaultAddress),
                source,
                rate,
                optional(item.find("delay-bound").map(Units::seconds).orElse(null)),
                memberships);
    }

    private void addMemberships(
            List<MulticastGroup.Membership> memberships, List<Tree> hosts, int source, double at, boolean joins) {
        for (Tree name : hosts) {
            int host = names.host(name.value());
            if (host == source) {
                throw name.value().error("is the group's source");
            }
            memberships.add(new MulticastGroup.Membership(at, host, joins));
        }
    }

    private static double time(Tree item) {
        return Units.seconds(item.get("at"), "s");
    }

    private static boolean isUp(Value state) {
        return state.oneOf(List.of("up", "down")).equals("up");
    }

    private static OptionalDouble optional(@Nullable Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
