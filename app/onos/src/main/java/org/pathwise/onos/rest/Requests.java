package org.pathwise.onos.rest;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.ws.rs.core.UriInfo;

/** Reads what a caller sent. Whatever is wrong with it is an {@link IllegalArgumentException} that names the cause. */
final class Requests {
    /** Small enough that no nesting within it can exhaust the parser's stack. */
    static final int MAX_BODY_BYTES = 4096;

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Requests() {}

    /** A body that is one JSON object. */
    static JsonNode object(InputStream body) {
        try {
            byte[] bytes = body.readNBytes(MAX_BODY_BYTES + 1);
            if (bytes.length > MAX_BODY_BYTES) {
                throw new IllegalArgumentException("the body is longer than " + MAX_BODY_BYTES + " bytes");
            }
            JsonNode json = JSON.readTree(bytes);
            if (!json.isObject()) {
                throw new IllegalArgumentException("the body must be a JSON object");
            }
            return json;
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the body is not valid JSON: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The fields of such a body, each as a user would type it. */
    static Map<String, String> fields(InputStream body) {
        Map<String, String> fields = new LinkedHashMap<>();
        object(body).fields().forEachRemaining(field -> {
            if (field.getValue().isContainerNode()) {
                throw new IllegalArgumentException(field.getKey() + " must be a single value");
            }
            fields.put(field.getKey(), field.getValue().asText());
        });
        return fields;
    }

    /** The parameters of a query; of repeated ones, the first. */
    static Map<String, String> query(UriInfo address) {
        return Maps.transformValues(address.getQueryParameters(), values -> values.get(0));
    }
}
