package org.pathwise.cli.controller;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;

/** One process of the embedded controller. */
final class ControllerNode {
    private static final Duration BOOT_PATIENCE = Duration.ofMinutes(3);

    private final Path state;
    private final Process process;

    ControllerNode(Path state, Map<String, String> settings) throws IOException {
        this.state = state;
        Path program =
                Path.of(System.getProperty("pathwise.home", "."), "tools/controller/target/controller/bin/controller");
        // The kernel ends the controller with the calling thread, even after kill -9.
        ProcessBuilder builder = new ProcessBuilder(
                        "setpriv", "--pdeathsig", "KILL", program.toString(), state.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(console().toFile()));
        builder.environment().putAll(settings);
        process = builder.start();
    }

    static Path createPrivate(Path folder) throws IOException {
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    Path credentials() {
        return state.resolve("credentials");
    }

    Path log() {
        return state.resolve("controller.log");
    }

    Process process() {
        return process;
    }

    /** Gives the node that will live in {@code other} this one's login, which makes it a member of the same cluster. */
    void shareLogin(Path other) throws IOException, InterruptedException {
        login();
        Files.copy(
                credentials(),
                other.resolve("credentials"),
                StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES);
    }

    Login login() throws IOException, InterruptedException {
        await(() -> Files.exists(credentials()) && Files.size(credentials()) > 0);
        return LoginOptions.read(credentials());
    }

    void awaitAnswer(OnosClient onos) throws IOException, InterruptedException {
        await(() -> {
            try {
                return onos.has(OnosClient.APPLICATIONS);
            } catch (IOException notListeningYet) {
                return false;
            }
        });
    }

    IOException stopped() throws IOException {
        String output = Files.readString(console()).strip();
        return new IOException("the controller stopped with status " + process.exitValue() + ": "
                + output.substring(output.lastIndexOf('\n') + 1) + " (see " + log() + ")");
    }

    private void await(Waiting.Condition condition) throws IOException, InterruptedException {
        Waiting.until(
                () -> !process.isAlive() || condition.holds(),
                BOOT_PATIENCE,
                "the controller has not started; see " + log());
        if (!process.isAlive()) {
            throw stopped();
        }
    }

    private Path console() {
        return state.resolve("console.log");
    }
}
