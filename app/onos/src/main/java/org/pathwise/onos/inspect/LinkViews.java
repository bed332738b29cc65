package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.telemetry.LinkReading;
import org.pathwise.routing.network.LinkState;

/** The measurements of the links as JSON. A link that is down has no measurements: they are null. */
final class LinkViews {
    private LinkViews() {}

    /** One object for each link. */
    static ObjectNode rows(Directory directory, List<LinkReading> readings, IntPredicate cut) {
        Fabric fabric = directory.fabric();
        ObjectNode answer = Json.object();
        ArrayNode rows = answer.putArray("links");
        for (int link = 0; link < readings.size(); link++) {
            LinkReading reading = readings.get(link);
            ObjectNode row = rows.addObject()
                    .put("link", link)
                    .put("from", directory.switchName(fabric.network().from(link)))
                    .put("to", directory.switchName(fabric.network().to(link)))
                    .put("source", fabric.source(link).toString())
                    .put("target", fabric.target(link).toString())
                    .put("up", reading.state().up())
                    .put("silent", reading.silent())
                    .put("cut", cut.test(link))
                    .put("capacitySource", reading.capacitySource().name().toLowerCase(Locale.ROOT))
                    .put("droppedPackets", reading.droppedPackets());
            for (Measure measure : Measure.values()) {
                row.set(measure.key, measure.of(reading));
            }
        }
        return answer;
    }

    /** One array for each field, which is a fraction of the size of {@link #rows}. */
    static ObjectNode columns(List<LinkReading> readings, IntPredicate cut) {
        ObjectNode columns = Json.object();
        columns.set(
                "up", Json.array(readings, reading -> Json.flag(reading.state().up())));
        columns.set("silent", Json.array(readings, reading -> Json.flag(reading.silent())));
        ArrayNode cuts = columns.putArray("cut");
        for (int link = 0; link < readings.size(); link++) {
            cuts.add(cut.test(link));
        }
        for (Measure measure : Measure.values()) {
            columns.set(measure.key, Json.array(readings, measure::of));
        }
        return columns.set(
                "smoothUtilization", Json.array(readings, reading -> Json.number(reading.smoothUtilization())));
    }

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private enum Measure {
        CAPACITY("capacityBps", state -> Math.rint(state.capacityBps())),
        RATE("rateBps", state -> Math.rint(state.rateBps())),
        UTILIZATION("utilization", state -> Math.rint(1e4 * state.rateBps() / state.capacityBps()) / 1e4),
        PROPAGATION("propagationMs", LinkState::propagationMs),
        QUEUE("queueMs", LinkState::queueMs),
        LOSS("lossRatio", LinkState::lossRatio);

        private final String key;
        private final ToDoubleFunction<LinkState> value;

        Measure(String key, ToDoubleFunction<LinkState> value) {
            this.key = key;
            this.value = value;
        }

        JsonNode of(LinkReading reading) {
            return Json.number(reading.state().up() ? value.applyAsDouble(reading.state()) : Double.NaN);
        }
    }
}
