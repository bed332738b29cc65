package org.pathwise.cli.tree;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.StpFormat;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.TreeProblem;
import org.pathwise.routing.network.LinkState;

/**
 * A network with a cost and a delay for each link.
 *
 * @param terminals those that the file names, the source first
 */
record TreeInput(Topology topology, List<Double> costs, List<Double> delaysMs, List<Integer> terminals) {
    private static final double NS_PER_MS = 1e6;

    /** A Steiner file's costs count as its delays too. Any other network is priced as the app would price it when idle. */
    static TreeInput load(String nameOrFile, Settings settings) {
        if (nameOrFile.toLowerCase(Locale.ROOT).endsWith(".stp")) {
            return steiner(Value.ofOption("FILE", nameOrFile).path(Path.of("")));
        }
        Topology topology = Topologies.load(nameOrFile);
        List<LinkState> idle = topology.links().stream().map(TreeInput::idle).toList();
        int packetBytes = settings.get(LinkCostModel.PACKET_BYTES);
        return new TreeInput(
                topology,
                idle.stream()
                        .map(link -> toWholeNs(LinkCostModel.fixedCostMs(link, settings)))
                        .toList(),
                idle.stream().map(link -> toWholeNs(link.delayMs(packetBytes))).toList(),
                List.of());
    }

    static TreeInput steiner(Path file) {
        StpFormat.Instance instance = StpFormat.read(TextFile.read(file));
        Topology graph = instance.topology();
        // What was assumed about rates and delays has no bearing on the tree.
        Topology plain = new Topology(graph.name(), graph.nodes(), graph.links(), graph.hosts(), false, List.of());
        return new TreeInput(plain, instance.costs(), instance.costs(), instance.terminals());
    }

    TreeProblem problem(int source, List<Integer> receivers, double delayBoundMs) {
        return new TreeProblem(
                topology.network(),
                costs.stream().mapToDouble(Double::doubleValue).toArray(),
                delaysMs.stream().mapToDouble(Double::doubleValue).toArray(),
                source,
                receivers.stream().mapToInt(Integer::intValue).toArray(),
                delayBoundMs);
    }

    List<Integer> allNodes() {
        return IntStream.range(0, topology.nodes().size()).boxed().toList();
    }

    List<String> names(int... nodes) {
        return Arrays.stream(nodes)
                .mapToObj(node -> topology.nodes().get(node).name())
                .toList();
    }

    private static LinkState idle(Link link) {
        return LinkState.idle(link.bitsPerSecond(), 1000 * link.delaySeconds()).loaded(0, 0, link.lossRatio());
    }

    private static double toWholeNs(double ms) {
        return Math.rint(ms * NS_PER_MS) / NS_PER_MS;
    }
}
