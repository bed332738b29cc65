package org.pathwise.cli.controller;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the embedded controller with the app, until it is interrupted. */
@Command(
        name = "controller",
        description = "Run the embedded controller with the app, for your own Mininet.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise controller",
            "  sudo mn --controller remote --topo torus,3,3",
            "  tools/pathwise controller --nodes 3"
        })
public final class ControllerCommand implements Callable<Integer> {
    private static final int MOST_NODES = 7;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Where the password, settings and logs are kept (default: ~/.local/state/pathwise).")
    @Nullable
    Path state;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Run a cluster of this many. Each node adds 1 to every port.")
    int count = 1;

    @Option(names = "--no-app", description = "Do not install the app.")
    boolean bare;

    @Mixin
    Ports ports;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (count < 1 || count > MOST_NODES) {
            throw new BadInputException("--nodes must be from 1 to " + MOST_NODES + ", not " + count);
        }
        ports.checkFree(count);
        PrintWriter err = spec.commandLine().getErr();
        err.println("Starting the controller");
        List<ControllerNode> nodes = start();
        Login login = nodes.get(0).login();
        for (int node = 0; node < count; node++) {
            nodes.get(node).awaitAnswer(new OnosClient(ports.url(node), login));
        }
        if (!bare) {
            new AppInstaller(new OnosClient(ports.url(0), login), AppInstaller.USUAL_PATIENCE, err::println)
                    .install(Files.readAllBytes(AppInstaller.builtArchive()));
        }
        describe(nodes, login);
        err.println("Ready. Ctrl-C stops it; the switches keep their rules.");
        for (ControllerNode node : nodes) {
            node.process().waitFor();
        }
        throw nodes.get(0).stopped();
    }

    private List<ControllerNode> start() throws IOException, InterruptedException {
        List<ControllerNode> nodes = new ArrayList<>();
        for (int node = 0; node < count; node++) {
            Path folder = folderOf(node);
            if (node > 0) {
                nodes.get(0).shareLogin(folder);
            }
            Map<String, String> settings = new HashMap<>(ports.asEnvironment());
            settings.put("PATHWISE_NODES", String.valueOf(count));
            settings.put("PATHWISE_NODE", String.valueOf(node));
            nodes.add(new ControllerNode(folder, settings));
        }
        return nodes;
    }

    /** A store remembers its members, so clusters of different sizes never share one. */
    private Path folderOf(int node) {
        Path base = state != null ? state : Path.of(System.getProperty("user.home"), ".local/state/pathwise");
        try {
            return ControllerNode.createPrivate(
                    base.resolve(count == 1 ? "controller" : "node" + node + "-of-" + count));
        } catch (IOException e) {
            throw new BadInputException("cannot keep the controller's state in " + base
                    + ": name a folder that you may write to with --state");
        }
    }

    private void describe(List<ControllerNode> nodes, Login login) {
        PrintWriter out = spec.commandLine().getOut();
        out.println("Login     " + login.user() + ", with the password in "
                + nodes.get(0).credentials());
        for (int node = 0; node < count; node++) {
            if (count > 1) {
                out.println("\nnode" + node + " is process "
                        + nodes.get(node).process().pid());
            }
            out.println("OpenFlow  tcp:" + ports.host() + ":" + (ports.openflow + node));
            out.println(
                    bare
                            ? "REST      " + ports.url(node) + "/onos/v1/"
                            : "Page      " + ports.url(node) + AppInstaller.PAGE);
            out.println("Console   ssh -p " + (ports.ssh + node) + " " + login.user() + "@127.0.0.1");
            out.println("Log       " + nodes.get(node).log());
        }
    }
}
