package org.pathwise.cli.controller;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;

/** Brings an ONOS to run a given build of the app. One that runs it already is left undisturbed. */
final class AppInstaller {
    static final String PAGE = "/onos/pathwise/";
    static final Duration USUAL_PATIENCE = Duration.ofSeconds(60);

    private static final String NAME = "org.pathwise.app";
    private static final String APP = OnosClient.APPLICATIONS + "/" + NAME;
    private static final String ARCHIVE = APP + "/bits";
    private static final String STATUS = PAGE + "api/status";

    private final ObjectMapper json = new ObjectMapper();
    private final OnosClient onos;
    private final Duration patience;
    private final Consumer<String> progress;

    AppInstaller(OnosClient onos, Duration patience, Consumer<String> progress) {
        this.onos = onos;
        this.patience = patience;
        this.progress = progress;
    }

    static Path builtArchive() {
        return Path.of(System.getProperty("pathwise.home", "."), "app/onos/target/pathwise.oar");
    }

    /** Returns the app's own status: ONOS calls an app active even when its bundle failed to load. */
    JsonNode install(byte[] archive) throws IOException, InterruptedException {
        if (!isInstalled()) {
            upload(archive);
        } else if (Arrays.equals(onos.get(ARCHIVE).body(), archive)) {
            progress.accept("This build of the app is installed already");
            onos.post(APP + "/active");
        } else {
            remove();
            upload(archive);
        }
        Waiting.until(
                () -> onos.has(STATUS),
                patience,
                "the app is installed but does not answer at " + onos.url() + STATUS + ". It needs ONOS 2.5 to 2.7"
                        + " with org.onosproject.openflow active; ONOS's log has the cause");
        return json.readTree(onos.accepted(onos.get(STATUS)));
    }

    private boolean isInstalled() throws IOException, InterruptedException {
        byte[] answer = onos.accepted(onos.get(OnosClient.APPLICATIONS));
        JsonNode applications;
        try {
            applications = json.readTree(answer).required("applications");
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException(onos.url() + " answers, but not as ONOS does", e);
        }
        return applications.findValuesAsText("name").contains(NAME);
    }

    /** ONOS deletes an app's files in the background, and would delete those of an upload that came too soon. */
    private void remove() throws IOException, InterruptedException {
        progress.accept("Removing another build of the app");
        onos.delete(APP + "/active");
        Waiting.until(() -> !onos.has(STATUS), patience, "the other build still runs");
        onos.delete(APP);
        Waiting.until(() -> !onos.has(ARCHIVE), patience, "the other build is still installed");
    }

    private void upload(byte[] archive) throws IOException, InterruptedException {
        progress.accept("Installing the app");
        onos.upload(OnosClient.APPLICATIONS + "?activate=true", archive);
    }
}
