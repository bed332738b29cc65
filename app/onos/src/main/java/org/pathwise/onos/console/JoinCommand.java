package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;

@Service
@Command(scope = "onos", name = "pathwise-join", description = "Adds a host to a multicast group")
public final class JoinCommand extends PathwiseCommand {
    @Argument(name = "group", description = "A multicast address", required = true)
    @Completion(Completers.Groups.class)
    private @Nullable String group;

    @Argument(index = 1, name = "host", description = "A host's name, IP or MAC address", required = true)
    @Completion(Completers.Hosts.class)
    private @Nullable String host;

    @Argument(index = 2, name = "source", description = "The IP address of the only source that it is to get")
    private @Nullable String source;

    @Override
    protected JsonNode ask() {
        Map<String, String> arguments = given("group", group, "host", host);
        if (source != null) {
            arguments.put("source", source);
        }
        return Question.JOIN.ask(arguments);
    }

    @Override
    protected String show(JsonNode answer) {
        return GroupLayout.group(answer, Question.TOPOLOGY.ask());
    }
}
