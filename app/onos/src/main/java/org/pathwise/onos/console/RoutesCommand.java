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
@Command(scope = "onos", name = "pathwise-routes", description = "Shows the next hops and their shares")
public final class RoutesCommand extends PathwiseCommand {
    @Option(name = "-s", aliases = "--switch", description = "Only at this switch")
    @Completion(Completers.Switches.class)
    private @Nullable String at;

    @Argument(name = "destination", description = "Only toward this switch")
    @Completion(Completers.Switches.class)
    private @Nullable String destination;

    @Override
    protected JsonNode ask() {
        return Question.ROUTES.ask(given("destination", destination, "switch", at));
    }

    @Override
    protected String show(JsonNode answer) {
        return Layouts.routes(answer, Question.TOPOLOGY.ask());
    }
}
