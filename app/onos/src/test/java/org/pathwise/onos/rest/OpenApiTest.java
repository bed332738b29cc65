package org.pathwise.onos.rest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.ws.rs.HttpMethod;
import javax.ws.rs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pathwise.onos.inspect.Diamond;
import org.pathwise.onos.inspect.Question;

class OpenApiTest {
    private final JsonNode description;

    OpenApiTest() throws IOException {
        description = new ObjectMapper().readTree(new PathwiseResource().description());
    }

    @Test
    void itDescribesExactlyTheResources() {
        List<String> served = new ArrayList<>();
        for (Class<?> resource : Api.RESOURCES) {
            for (Method method : resource.getMethods()) {
                for (Annotation annotation : method.getAnnotations()) {
                    HttpMethod verb = annotation.annotationType().getAnnotation(HttpMethod.class);
                    if (verb != null) {
                        served.add(verb.value().toLowerCase(Locale.ROOT) + " " + path(resource) + path(method));
                    }
                }
            }
        }
        List<String> described = new ArrayList<>();
        description
                .get("paths")
                .fields()
                .forEachRemaining(path -> path.getValue()
                        .fieldNames()
                        .forEachRemaining(verb -> described.add(verb + " " + path.getKey())));
        assertThat(described).containsExactlyInAnyOrderElementsOf(served);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {
                "CUT",
                "RESTORE",
                "CHANGE",
                "RESET",
                "REQUEST_LOAD",
                "REPORT_LOAD",
                "GROUPS",
                "GROUP",
                "BOUND",
                "JOIN",
                "LEAVE"
            })
    void eachAnswerFitsItsSchema(Question question) {
        Diamond app = new Diamond("north");
        app.ask(Question.REPORT_LOAD, "load", "0.5");
        app.ask(Question.RESET);
        app.record(1000);
        JsonNode answer = app.ask(question, "destination", "east", "from", "alice", "to", "bob");
        String path = "/" + question.name().toLowerCase(Locale.ROOT);
        assertFits(
                answer,
                description.get("paths").get(path).at("/get/responses/200/content/application~1json/schema"),
                path);
    }

    private void assertFits(JsonNode value, JsonNode declared, String where) {
        JsonNode schema = declared.has("$ref")
                ? description.at(declared.get("$ref").asText().substring(1))
                : declared;
        if (value.isNull()) {
            assertThat(schema.path("nullable").asBoolean())
                    .as(where + " may be null")
                    .isTrue();
            return;
        }
        String type = value.getNodeType().name().toLowerCase(Locale.ROOT);
        assertThat(schema.path("type").asText()).as(where).isIn(type, value.isIntegralNumber() ? "integer" : type);
        if (value.isArray()) {
            value.forEach(item -> assertFits(item, schema.path("items"), where + "[]"));
        }
        value.fields()
                .forEachRemaining(field -> assertFits(
                        field.getValue(),
                        schema.has("properties")
                                ? schema.get("properties").path(field.getKey())
                                : schema.path("additionalProperties"),
                        where + "/" + field.getKey()));
    }

    private static String path(AnnotatedElement element) {
        Path path = element.getAnnotation(Path.class);
        return path == null || path.value().isEmpty() ? "" : "/" + path.value();
    }
}
