package org.pathwise.cli.lab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.controller.LoginOptions;
import org.pathwise.cli.controller.OnosUrl;
import org.pathwise.cli.input.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which ONOS the lab uses, as a picocli mixin. */
public final class ControllerOptions {
    private static final int OPENFLOW_PORT = 6653;

    @Option(
            names = "--controller",
            paramLabel = "URL",
            description = "Your own ONOS, such as http://127.0.0.1:8181 (default: the embedded one).")
    @Nullable
    String url;

    @Option(
            names = "--openflow",
            paramLabel = "HOST:PORT",
            split = ",",
            description =
                    "Where that ONOS, or each node of its cluster, takes switches (default: the URL's host, port 6653).")
    List<String> openflow = new ArrayList<>();

    @Mixin
    LoginOptions loginOptions = new LoginOptions();

    private @Nullable String login;

    void addTo(ObjectNode plan) {
        if (url == null) {
            if (!openflow.isEmpty()) {
                throw new BadInputException("--openflow needs --controller");
            }
            return;
        }
        ObjectNode controller =
                plan.putObject("controller").put("url", OnosUrl.parse(url).toString());
        // A command that boots several labs asks for the password once.
        if (login == null) {
            login = loginOptions.find().joined();
        }
        controller.put("credentials", login);
        ArrayNode addresses = controller.putArray("openflow");
        for (String text : openflow) {
            URI address = parse(text);
            addresses
                    .addObject()
                    .put("host", address.getHost())
                    .put("port", address.getPort() < 0 ? OPENFLOW_PORT : address.getPort());
        }
    }

    private static URI parse(String hostAndPort) {
        if (!hostAndPort.matches("[A-Za-z0-9][A-Za-z0-9.-]*(:\\d{1,5})?")) {
            throw new BadInputException("--openflow must be HOST or HOST:PORT, not '" + hostAndPort + "'");
        }
        return URI.create("tcp://" + hostAndPort);
    }
}
