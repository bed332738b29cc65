package org.pathwise.cli.topology;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;

/** What a source says about one direction of a cable; null where it is silent. */
public record LinkProperties(
        @Nullable Double bitsPerSecond,
        @Nullable Double delaySeconds,
        @Nullable Integer queuePackets,
        @Nullable Double lossRatio) {
    public static final LinkProperties UNKNOWN = new LinkProperties(null, null, null, null);

    /** What a link has where nothing else can be derived. */
    static final Link USUAL = new Link(0, 0, 1e6, 0, 50, 0);

    static final List<String> KEYS = List.of("rate", "delay", "queue", "loss");

    private static final int MAX_QUEUE_PACKETS = 1_000_000_000;

    static LinkProperties of(Link link) {
        return new LinkProperties(link.bitsPerSecond(), link.delaySeconds(), link.queuePackets(), link.lossRatio());
    }

    /** Reads the keys rate, delay, queue and loss of one of our own maps, where units are required. */
    public static LinkProperties read(Tree map) {
        return read(map::find, "", "");
    }

    static LinkProperties read(Function<String, Optional<Value>> values, String bareRateUnit, String bareDelayUnit) {
        return new LinkProperties(
                values.apply("rate").map(rate -> rate(rate, bareRateUnit)).orElse(null),
                values.apply("delay")
                        .map(delay -> Units.seconds(delay, bareDelayUnit))
                        .orElse(null),
                values.apply("queue").map(LinkProperties::queue).orElse(null),
                values.apply("loss").map(loss -> Units.probability(loss, "")).orElse(null));
    }

    static double rate(Value value, String bareUnit) {
        double bitsPerSecond = Units.bitsPerSecond(value, bareUnit);
        if (bitsPerSecond < 1) {
            throw value.error("must be at least 1 bit/s");
        }
        return bitsPerSecond;
    }

    private static int queue(Value value) {
        if (value.text().equalsIgnoreCase("unlimited")) {
            return MAX_QUEUE_PACKETS;
        }
        return value.part(value.label(), value.text().replaceFirst("(?i)(packets?|pkts?)$", ""))
                .integer(1, MAX_QUEUE_PACKETS);
    }

    /** These properties, with their gaps filled from others. */
    LinkProperties or(LinkProperties other) {
        return new LinkProperties(
                bitsPerSecond != null ? bitsPerSecond : other.bitsPerSecond,
                delaySeconds != null ? delaySeconds : other.delaySeconds,
                queuePackets != null ? queuePackets : other.queuePackets,
                lossRatio != null ? lossRatio : other.lossRatio);
    }
}
