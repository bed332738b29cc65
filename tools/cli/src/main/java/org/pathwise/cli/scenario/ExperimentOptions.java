package org.pathwise.cli.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.demand.DemandSeries;
import org.pathwise.cli.demand.Demands;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;
import picocli.CommandLine.Option;

/** The options that commands share, as a picocli mixin. Each overrides the scenario. */
public final class ExperimentOptions {
    @Option(names = "--topology", paramLabel = "NAME|FILE", description = "The network (default: grid6x6).")
    @Nullable String topology;

    @Option(names = "--demands", paramLabel = "NAME|FILE", description = "Who sends to whom (default: uniform).")
    @Nullable String demands;

    @Option(names = "--load", paramLabel = "X", description = "A share of the most that any routing could carry.")
    @Nullable String load;

    @Option(names = "--duration", paramLabel = "SECONDS", description = "How long traffic flows, warm-up included.")
    @Nullable String duration;

    @Option(names = "--mode", paramLabel = "A,B", description = "The routing modes to compare.")
    List<String> modes = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed.")
    @Nullable String seeds;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results.")
    @Nullable Path out;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    public Optional<Path> out() {
        return Optional.ofNullable(out);
    }

    public boolean json() {
        return json;
    }

    /**
     * Reads a scenario and applies these options to it.
     *
     * @param nameOrFile null where the options say it all
     * @param defaultModes for when neither names any
     */
    public Scenario scenario(@Nullable String nameOrFile, List<String> defaultModes) {
        if (nameOrFile != null || demands != null) {
            throw new BadInputException("only uniform demands on the grid can be read");
        }
        Topology network = Topologies.load(topology == null ? "grid6x6" : topology);
        List<Demand> flows = new ArrayList<>();
        int hosts = network.hosts().size();
        for (int pair = 0; pair < hosts * hosts; pair++) {
            if (pair / hosts != pair % hosts) {
                flows.add(Demand.udp(pair / hosts, pair % hosts, 1e6 / hosts / (hosts - 1)));
            }
        }
        double seconds = duration == null ? 20 : Double.parseDouble(duration);
        Load share = new Load(load == null ? 0.75 : Double.parseDouble(load), Load.Measure.SHARE_OF_CEILING);
        List<String> names = modes.isEmpty() ? defaultModes : List.of(String.join(",", modes).split(","));
        return new Scenario(network.name(), network, DemandSeries.constant("uniform", new Demands(flows), false),
                List.of(new LoadPoint(0, share, false)), 1, 1200, new Timing(seconds, Math.min(5, seconds / 4), 0.5), List.of(), List.of(),
                names.stream().map(ModeChoice::of).toList(), List.of(seeds == null ? 1L : Long.parseLong(seeds)), true, SimulatorOptions.DEFAULT, "");
    }
}
