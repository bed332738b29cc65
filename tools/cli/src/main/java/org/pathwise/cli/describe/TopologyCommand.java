package org.pathwise.cli.describe;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.report.NetworkMap;
import org.pathwise.cli.report.SvgFile;
import org.pathwise.cli.results.Json;
import org.pathwise.cli.topology.OnosConfig;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;
import org.pathwise.cli.topology.TopologyWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks, describes, draws or converts a network. */
@Command(
        name = "topology",
        description = "Check, describe, draw or convert a network.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  tools/pathwise topology Abilene.graphml",
            "  tools/pathwise topology fat-tree:4 --draw fat-tree.svg",
            "  tools/pathwise topology links.csv --to yaml > mine.yaml",
            "  tools/pathwise topology mine.yaml --to onos > network-cfg.json"
        })
public final class TopologyCommand implements Callable<Integer> {
    private static final int JSON_FORMAT = 1;

    /** What a network can be converted to. */
    enum Target {
        YAML,
        ONOS
    }

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "NAME|FILE",
            description =
                    "A file, a shipped network such as grid6x6, or a generator: grid:4x5, ring:8, line:3, fat-tree:4, waxman:50.")
    String source;

    @Option(names = "--json", description = "Print the description as JSON.")
    boolean json;

    @Option(
            names = "--to",
            paramLabel = "yaml|onos",
            description = "Print the network in Pathwise's format, or as ONOS network config.")
    @Nullable
    String target;

    @Option(names = "--draw", paramLabel = "FILE.svg", description = "Also draw the network.")
    @Nullable
    String drawing;

    @Override
    public Integer call() throws IOException {
        Optional<Target> conversion = Optional.ofNullable(target)
                .map(text -> Value.ofOption("--to", text).oneOf(Target.class));
        if (json && conversion.isPresent()) {
            throw new BadInputException("--json and --to both print a result; give one of them");
        }
        Topology topology = Topologies.load(source);
        if (drawing != null) {
            SvgFile.of("--draw", drawing)
                    .write(
                            new NetworkMap(topology.name(), topology),
                            spec.commandLine().getErr()::println);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (conversion.isEmpty()) {
            Description description = Description.of(topology);
            out.print(
                    json
                            ? description.toJson(Json.document(JSON_FORMAT)).toPrettyString() + "\n"
                            : description.toText());
            return 0;
        }
        topology.assumptions().forEach(spec.commandLine().getErr()::println);
        out.print(
                conversion.get() == Target.YAML
                        ? TopologyWriter.toYaml(topology)
                        : OnosConfig.of(topology).toPrettyString() + "\n");
        return 0;
    }
}
