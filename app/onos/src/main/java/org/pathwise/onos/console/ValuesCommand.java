package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;

@Service
@Command(
        scope = "onos",
        name = "pathwise-values",
        description = "Shows each neighbour's cost and learned value toward a switch")
public final class ValuesCommand extends PathwiseCommand {
    @Option(name = "-s", aliases = "--switch", description = "Only at this switch")
    @Completion(Completers.Switches.class)
    private @Nullable String at;

    @Argument(name = "destination", description = "A switch", required = true)
    @Completion(Completers.Switches.class)
    private @Nullable String destination;

    @Override
    protected JsonNode ask() {
        return Question.VALUES.ask(given("destination", destination, "switch", at));
    }

    @Override
    protected String show(JsonNode answer) {
        return Layouts.values(answer, Question.TOPOLOGY.ask());
    }
}
