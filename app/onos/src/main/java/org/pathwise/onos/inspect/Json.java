package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;

/** The conventions of all answers. */
final class Json {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final ObjectMapper PARSER = new ObjectMapper();
    private static final double PRECISION = 1e4;
    private static final double ROUNDED_FROM = 0.01;

    private Json() {}

    static ObjectNode object() {
        return NODES.objectNode();
    }

    static JsonNode parse(String text) {
        try {
            return PARSER.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Rounded to four decimals, and null for what JSON cannot hold: an unknown or infinite value. */
    static JsonNode number(double value) {
        if (!Double.isFinite(value)) {
            return NODES.nullNode();
        }
        // Pheromone can be far below the last decimal.
        boolean rounded = Math.abs(value) >= ROUNDED_FROM;
        double shown = rounded ? Math.rint(value * PRECISION) / PRECISION : value;
        return shown == (long) shown ? NODES.numberNode((long) shown) : NODES.numberNode(shown);
    }

    static JsonNode flag(boolean value) {
        return NODES.booleanNode(value);
    }

    static ArrayNode texts(Collection<?> values) {
        return array(values, value -> NODES.textNode(value.toString()));
    }

    static <T> ArrayNode array(Collection<T> values, Function<T, JsonNode> element) {
        ArrayNode array = NODES.arrayNode();
        values.forEach(value -> array.add(element.apply(value)));
        return array;
    }
}
