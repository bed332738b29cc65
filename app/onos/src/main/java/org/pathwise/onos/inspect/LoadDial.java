package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.NoSuchElementException;
import java.util.function.LongSupplier;
import org.pathwise.routing.mode.Parameter;

/** Passes the load that a user wants to whatever generates the traffic. Routing never sees it. Any thread may call. */
final class LoadDial {
    private static final Parameter<Double> WANTED = Parameter.number("load", 0, 0, 2, "A share of the ceiling");
    private static final Parameter<Double> REPORTED = Parameter.number("load", 0, 0, 1000, "A share of the ceiling");
    private static final long GONE_AFTER_NANOS = 5_000_000_000L;

    private final History history;
    private final LongSupplier clockNanos;
    private double current = Double.NaN;
    private double requested = Double.NaN;
    private long reportedNanos;

    LoadDial(History history, LongSupplier clockNanos) {
        this.history = history;
        this.clockNanos = clockNanos;
    }

    /** A user asks for a load. Throws {@link NoSuchElementException} if no generator is there to make it. */
    synchronized JsonNode request(String load) {
        double wanted = WANTED.parse(load);
        if (!isDriven()) {
            throw new NoSuchElementException("no lab is driving the traffic");
        }
        requested = wanted;
        return json();
    }

    /** The generator tells its load, and is handed the latest request, once. */
    synchronized JsonNode report(String load) {
        double reported = REPORTED.parse(load);
        if (!isDriven()) {
            requested = Double.NaN;
        } else if (reported != current) {
            history.mark("load", "load " + Parameter.format(Math.rint(reported * 100) / 100));
        }
        current = reported;
        reportedNanos = clockNanos.getAsLong();
        JsonNode answer = json();
        requested = Double.NaN;
        return answer;
    }

    synchronized JsonNode json() {
        if (!isDriven()) {
            return NullNode.getInstance();
        }
        ObjectNode answer = Json.object();
        answer.set("current", Json.number(current));
        return answer.set("requested", Json.number(requested));
    }

    private boolean isDriven() {
        return !Double.isNaN(current) && clockNanos.getAsLong() - reportedNanos < GONE_AFTER_NANOS;
    }
}
