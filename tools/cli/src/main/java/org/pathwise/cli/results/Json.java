package org.pathwise.cli.results;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.pathwise.cli.version.Version;

/** What every result in JSON has in common. */
public final class Json {
    private Json() {}

    /** A document that says which layout it has, and which release wrote it. */
    public static ObjectNode document(int format) {
        return JsonNodeFactory.instance.objectNode().put("format", format).put("version", Version.number());
    }

    /** Puts a number, or null where it was not measured: JSON has no NaN. */
    public static void put(ObjectNode object, String field, double value) {
        object.put(field, Double.isFinite(value) ? Double.valueOf(value) : null);
    }
}
