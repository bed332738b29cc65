package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The Python side of the lab, spoken to in one JSON document a line. The kernel ends it if this process dies. */
final class LabProcess implements Closeable {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final int CLOSING_SECONDS = 30;

    private final Process process;
    private final BufferedReader messages;

    LabProcess() throws IOException {
        process =
                command("serve").redirectError(ProcessBuilder.Redirect.INHERIT).start();
        messages = process.inputReader(StandardCharsets.UTF_8);
    }

    static ProcessBuilder command(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.add(
                0,
                Path.of(System.getProperty("pathwise.home", "."), "mininet", "lab")
                        .toString());
        return new ProcessBuilder(words);
    }

    void send(JsonNode message) throws IOException {
        process.getOutputStream().write((JSON.writeValueAsString(message) + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    JsonNode receive() throws IOException {
        String line = messages.readLine();
        if (line == null) {
            throw new IOException("the lab stopped unexpectedly");
        }
        JsonNode message = JSON.readTree(line);
        if (message.path("type").asText().equals("error")) {
            throw new IOException(message.path("message").asText());
        }
        return message;
    }

    /** The lab cuts short what it is doing, reports what it has measured, and ends. Any thread may call. */
    void endInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException gone) {
            process.destroyForcibly();
        }
    }

    @Override
    public void close() throws IOException {
        endInput();
        try {
            process.waitFor(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while the lab was closing");
        } finally {
            process.destroyForcibly();
        }
    }
}
