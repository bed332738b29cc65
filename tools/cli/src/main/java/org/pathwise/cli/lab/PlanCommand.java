package org.pathwise.cli.lab;

import java.util.List;
import java.util.concurrent.Callable;
import org.pathwise.cli.scenario.LabScale;
import org.pathwise.cli.topology.Topologies;
import org.pathwise.cli.topology.Topology;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Lets Python read any network without a second parser: {@code mn --custom} and the tests call it. */
@Command(name = "lab-plan", hidden = true, description = "Prints a network as the lab would build it.")
public final class PlanCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TOPOLOGY")
    String name = "";

    @Override
    public Integer call() {
        Topology topology = Topologies.load(name);
        spec.commandLine()
                .getOut()
                .println(Plans.network(topology.scaled(LabScale.automatic(topology)), List.of(), true));
        return 0;
    }
}
