package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;

@Service
@Command(scope = "onos", name = "pathwise-path", description = "Shows the paths from one host to another")
public final class PathCommand extends PathwiseCommand {
    @Argument(name = "from", description = "A host's name, IP or MAC address", required = true)
    @Completion(Completers.Hosts.class)
    private @Nullable String from;

    @Argument(index = 1, name = "to", description = "Another host", required = true)
    @Completion(Completers.Hosts.class)
    private @Nullable String to;

    @Override
    protected JsonNode ask() {
        return Question.PATH.ask(given("from", from, "to", to));
    }

    @Override
    protected String show(JsonNode answer) {
        return Layouts.paths(answer, Question.TOPOLOGY.ask());
    }
}
