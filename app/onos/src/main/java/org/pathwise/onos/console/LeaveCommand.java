package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;

@Service
@Command(scope = "onos", name = "pathwise-leave", description = "Takes a host that was added out of a multicast group")
public final class LeaveCommand extends PathwiseCommand {
    @Argument(name = "group", description = "A multicast address", required = true)
    @Completion(Completers.Groups.class)
    private @Nullable String group;

    @Argument(index = 1, name = "host", description = "A host's name, IP or MAC address", required = true)
    @Completion(Completers.Hosts.class)
    private @Nullable String host;

    @Override
    protected JsonNode ask() {
        return Question.LEAVE.ask(given("group", group, "host", host));
    }

    @Override
    protected String show(JsonNode answer) {
        return GroupLayout.group(answer, Question.TOPOLOGY.ask());
    }
}
