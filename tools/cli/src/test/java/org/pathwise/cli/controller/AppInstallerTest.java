package org.pathwise.cli.controller;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Against a model of ONOS's application service. */
class AppInstallerTest {
    private static final String APPS = "/onos/v1/applications";
    private static final String APP = APPS + "/org.pathwise.app";

    private final List<String> changes = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private volatile String installed;
    private volatile boolean active;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/onos", this::serve);
        server.createContext("/other", exchange -> reply(exchange, 200, "<html>"));
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void uploadsActivatesAndAsksTheAppItself() throws Exception {
        assertThat(install("", "right", "build").path("mode").asText()).isEqualTo("td");
        assertThat(changes).containsExactly("POST " + APPS + "?activate=true");
    }

    @Test
    void theSameBuildIsOnlyActivated() throws Exception {
        installed = "build";
        install("", "right", "build");
        assertThat(changes).containsExactly("POST " + APP + "/active");
    }

    @Test
    void anotherBuildIsReplaced() throws Exception {
        installed = "older";
        active = true;
        install("", "right", "build");
        assertThat(installed).isEqualTo("build");
        assertThat(changes)
                .containsExactly("DELETE " + APP + "/active", "DELETE " + APP, "POST " + APPS + "?activate=true");
    }

    @Test
    void anActiveAppThatDoesNotAnswerIsAFailure() {
        assertThatIOException()
                .isThrownBy(() -> install("", "right", "broken"))
                .withMessageContaining("does not answer");
    }

    @Test
    void aWrongPasswordIsNamedAsTheCause() {
        assertThatIOException()
                .isThrownBy(() -> install("", "wrong", "build"))
                .withMessageEndingWith("refused the password of ann");
    }

    @Test
    void anotherKindOfServerIsNamedAsTheCause() {
        assertThatIOException()
                .isThrownBy(() -> install("/other", "right", "build"))
                .withMessageContaining("not as ONOS does");
    }

    private JsonNode install(String prefix, String password, String archive) throws IOException, InterruptedException {
        URI url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + prefix);
        return new AppInstaller(new OnosClient(url, new Login("ann", password)), Duration.ZERO, step -> {})
                .install(archive.getBytes(UTF_8));
    }

    private void serve(HttpExchange exchange) throws IOException {
        if (!"Basic YW5uOnJpZ2h0".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            reply(exchange, 401, "");
            return;
        }
        String request = exchange.getRequestMethod() + " " + exchange.getRequestURI();
        if (exchange.getRequestHeaders().containsKey("Content-Type") != request.endsWith("?activate=true")) {
            reply(exchange, 415, "");
            return;
        }
        switch (request) {
            case "GET " + APPS ->
                reply(
                        exchange,
                        200,
                        installed == null
                                ? "{\"applications\":[]}"
                                : "{\"applications\":[{\"name\":\"org.pathwise.app\"}]}");
            case "GET " + APP + "/bits" -> reply(exchange, installed == null ? 404 : 200, String.valueOf(installed));
            case "GET /onos/pathwise/api/status" ->
                reply(exchange, active && !"broken".equals(installed) ? 200 : 404, "{\"mode\":\"td\"}");
            default -> {
                changes.add(request);
                active = request.startsWith("POST");
                if (!request.endsWith("/active")) {
                    installed = active ? new String(exchange.getRequestBody().readAllBytes(), UTF_8) : null;
                }
                reply(exchange, 200, "{}");
            }
        }
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
