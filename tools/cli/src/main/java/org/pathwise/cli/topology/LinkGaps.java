package org.pathwise.cli.topology;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.Units;

/** Gives links the rates, delays and queues that their source left out, and says so. */
final class LinkGaps {
    /** Light in glass. */
    private static final double KILOMETRES_PER_SECOND = 200_000;

    private final List<Node> nodes;
    private final boolean geographic;
    private final Set<String> notes;

    LinkGaps(List<Node> nodes, boolean geographic, Set<String> notes) {
        this.nodes = nodes;
        this.geographic = geographic;
        this.notes = notes;
    }

    List<Link> fill(List<TopologyDraft.Cable> cables) {
        List<LinkProperties> given = new ArrayList<>();
        List<LinkProperties> placed = new ArrayList<>();
        for (TopologyDraft.Cable cable : cables) {
            for (LinkProperties direction : List.of(cable.forward(), Objects.requireNonNull(cable.backward()))) {
                given.add(direction);
                placed.add(direction.or(new LinkProperties(null, delayOverDistance(cable), null, null)));
            }
        }
        note(given, LinkProperties::delaySeconds, placed, "The delay of %s comes from distance, at 200,000 km/s.");

        Link usual = LinkProperties.USUAL;
        Optional<Double> rate = median(given, LinkProperties::bitsPerSecond);
        Optional<Double> delay = median(placed, LinkProperties::delaySeconds);
        Link typical = new Link(
                0,
                0,
                rate.orElse(usual.bitsPerSecond()),
                delay.orElse(usual.delaySeconds()),
                usual.queuePackets(),
                usual.lossRatio());
        List<LinkProperties> whole =
                placed.stream().map(link -> link.or(LinkProperties.of(typical))).toList();
        String median = ", the median of the others.";
        note(
                placed,
                LinkProperties::bitsPerSecond,
                whole,
                "No rate is given for %s: taken as " + Units.formatRate(typical.bitsPerSecond())
                        + (rate.isPresent() ? median : "."));
        note(
                placed,
                LinkProperties::delaySeconds,
                whole,
                "No delay or distance is given for %s: taken as " + Units.formatSeconds(typical.delaySeconds())
                        + (delay.isPresent() ? median : "."));
        note(
                placed,
                LinkProperties::queuePackets,
                whole,
                "No queue is given for %s: taken as " + typical.queuePackets() + " packets.");

        List<Link> links = new ArrayList<>();
        for (TopologyDraft.Cable cable : cables) {
            links.add(link(cable.from(), cable.to(), whole.get(links.size())));
            links.add(link(cable.to(), cable.from(), whole.get(links.size())));
        }
        return links;
    }

    private static Link link(NodeDraft from, NodeDraft to, LinkProperties whole) {
        return new Link(
                from.number,
                to.number,
                Objects.requireNonNull(whole.bitsPerSecond()),
                Objects.requireNonNull(whole.delaySeconds()),
                Objects.requireNonNull(whole.queuePackets()),
                Objects.requireNonNull(whole.lossRatio()));
    }

    private @Nullable Double delayOverDistance(TopologyDraft.Cable cable) {
        Optional<Position> a = nodes.get(cable.from().number).position();
        Optional<Position> b = nodes.get(cable.to().number).position();
        return geographic && a.isPresent() && b.isPresent()
                ? a.get().kilometresTo(b.get()) / KILOMETRES_PER_SECOND
                : null;
    }

    /** One of the properties. */
    private interface Property {
        @Nullable
        Number of(LinkProperties link);
    }

    private static Optional<Double> median(List<LinkProperties> links, Property property) {
        double[] known = links.stream()
                .map(property::of)
                .filter(Objects::nonNull)
                .mapToDouble(Number::doubleValue)
                .sorted()
                .toArray();
        return known.length == 0 ? Optional.empty() : Optional.of(known[known.length / 2]);
    }

    /** Adds a note about the cables that lacked a property before, and have it after. */
    private void note(List<LinkProperties> before, Property property, List<LinkProperties> after, String sentence) {
        long count = IntStream.range(0, before.size())
                .filter(link -> property.of(before.get(link)) == null && property.of(after.get(link)) != null)
                .map(link -> link / 2)
                .distinct()
                .count();
        if (count > 0) {
            int all = before.size() / 2;
            notes.add(sentence.replace("%s", count == all ? "the links" : count + " of " + all + " links"));
        }
    }
}
