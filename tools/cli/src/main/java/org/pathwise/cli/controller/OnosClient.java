package org.pathwise.cli.controller;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;

/** ONOS's REST interface. It follows no redirect, so the login goes only where the user sent it. */
final class OnosClient {
    static final String APPLICATIONS = "/onos/v1/applications";

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();
    private final URI url;
    private final Login login;

    OnosClient(URI url, Login login) {
        this.url = url;
        this.login = login;
    }

    URI url() {
        return url;
    }

    /** The answer, whatever its status. */
    HttpResponse<byte[]> get(String path) throws IOException, InterruptedException {
        return send(request(path));
    }

    boolean has(String path) throws IOException, InterruptedException {
        return get(path).statusCode() == HttpURLConnection.HTTP_OK;
    }

    void post(String path) throws IOException, InterruptedException {
        accepted(send(request(path).POST(HttpRequest.BodyPublishers.noBody())));
    }

    void upload(String path, byte[] body) throws IOException, InterruptedException {
        accepted(send(request(path)
                .header("Content-Type", "application/octet-stream")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))));
    }

    void delete(String path) throws IOException, InterruptedException {
        accepted(send(request(path).DELETE()));
    }

    /** The body of a successful answer. */
    byte[] accepted(HttpResponse<byte[]> answer) throws IOException {
        int status = answer.statusCode();
        if (status < HttpURLConnection.HTTP_MULT_CHOICE) {
            return answer.body();
        }
        String request = answer.request().method() + " " + answer.uri().getPath();
        throw new IOException(
                switch (status) {
                    case HttpURLConnection.HTTP_UNAUTHORIZED -> url + " refused the password of " + login.user();
                    case HttpURLConnection.HTTP_FORBIDDEN -> url + " does not let " + login.user() + " " + request;
                    case HttpURLConnection.HTTP_UNAVAILABLE -> url + " is still starting; try again";
                    default -> url + " answered " + request + " with status " + status + "; is it a running ONOS?";
                });
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + path))
                .timeout(ANSWER_TIMEOUT)
                .header(
                        "Authorization",
                        "Basic "
                                + Base64.getEncoder()
                                        .encodeToString(login.joined().getBytes(UTF_8)));
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException(
                    "no ONOS answers at " + url + (e.getMessage() == null ? "" : ": " + e.getMessage()), e);
        }
    }
}
