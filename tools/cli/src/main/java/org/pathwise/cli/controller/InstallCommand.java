package org.pathwise.cli.controller;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Installs the app into the user's own ONOS. */
@Command(
        name = "install",
        description = "Install the app into a running ONOS, and check that it answers.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise install http://127.0.0.1:8181",
            "  tools/pathwise install https://onos.example.org --credentials ~/.onos-login"
        })
public final class InstallCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "URL",
            description = "ONOS's REST interface; for a cluster, any one node. A bare host means port 8181.")
    String address;

    @Mixin
    LoginOptions login;

    @Override
    public Integer call() throws IOException, InterruptedException {
        URI url = OnosUrl.parse(address);
        PrintWriter err = spec.commandLine().getErr();
        AppInstaller installer =
                new AppInstaller(new OnosClient(url, login.find()), AppInstaller.USUAL_PATIENCE, err::println);
        JsonNode status = installer.install(Files.readAllBytes(AppInstaller.builtArchive()));
        status.path("warnings").forEach(warning -> err.println("Warning: " + warning.asText()));
        spec.commandLine()
                .getOut()
                .printf(
                        "Pathwise runs in mode %s, on %d switches. Its page is %s%n",
                        status.path("mode").asText(), status.path("switches").asInt(), url + AppInstaller.PAGE);
        return 0;
    }
}
