package org.pathwise.cli.controller;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.pathwise.cli.input.BadInputException;
import picocli.CommandLine.Option;

/** Where the embedded controller listens, as a picocli mixin. Each further node of a cluster adds one to every port. */
final class Ports {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String EVERY_INTERFACE = "0.0.0.0";
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description =
                    "The IPv4 address for OpenFlow and HTTP, neither of them encrypted (default: ${DEFAULT-VALUE}).")
    String address = LOOPBACK;

    @Option(names = "--openflow-port", paramLabel = "N", description = "For switches (default: ${DEFAULT-VALUE}).")
    int openflow = 6653;

    @Option(names = "--http-port", paramLabel = "N", description = "For the page and REST (default: ${DEFAULT-VALUE}).")
    int http = OnosUrl.USUAL_PORT;

    @Option(names = "--ssh-port", paramLabel = "N", description = "For the console (default: ${DEFAULT-VALUE}).")
    int ssh = 8101;

    @Option(
            names = "--cluster-port",
            paramLabel = "N",
            description = "For ONOS's own store (default: ${DEFAULT-VALUE}).")
    int cluster = 9876;

    /** ONOS only logs a port that it cannot have, and carries on without it. */
    void checkFree(int nodes) throws IOException {
        if (!address.matches(OCTET + "(\\." + OCTET + "){3}")) {
            throw new BadInputException("--listen must be an IPv4 address, not '" + address + "'");
        }
        Set<Integer> claimed = new HashSet<>();
        for (int node = 0; node < nodes; node++) {
            claim("--openflow-port", address, openflow + node, claimed);
            claim("--http-port", address, http + node, claimed);
            claim("--ssh-port", LOOPBACK, ssh + node, claimed);
            claim("--cluster-port", LOOPBACK, cluster + node, claimed);
        }
    }

    Map<String, String> asEnvironment() {
        return Map.of(
                "PATHWISE_ADDRESS", address,
                "PATHWISE_OPENFLOW_PORT", String.valueOf(openflow),
                "PATHWISE_HTTP_PORT", String.valueOf(http),
                "PATHWISE_SSH_PORT", String.valueOf(ssh),
                "PATHWISE_CLUSTER_PORT", String.valueOf(cluster));
    }

    String host() {
        return address.equals(EVERY_INTERFACE) ? LOOPBACK : address;
    }

    URI url(int node) {
        return URI.create("http://" + host() + ":" + (http + node));
    }

    private static void claim(String option, String address, int port, Set<Integer> claimed) throws IOException {
        if (port < 1 || port > OnosUrl.HIGHEST_PORT) {
            throw new BadInputException(
                    option + " must give ports from 1 to " + OnosUrl.HIGHEST_PORT + ", not " + port);
        }
        if (!claimed.add(port)) {
            throw new BadInputException("port " + port + " would be used twice; choose another with " + option);
        }
        try {
            new ServerSocket(port, 1, InetAddress.getByName(address)).close();
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on " + address + ":" + port + " (" + e.getMessage()
                            + "). Stop what uses it, or choose another port with " + option,
                    e);
        }
    }
}
