package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;

@Service
@Command(
        scope = "onos",
        name = "pathwise-groups",
        description = "Lists the multicast groups, shows one, or sets its delay bound")
public final class GroupsCommand extends PathwiseCommand {
    @Argument(name = "group", description = "A multicast address")
    @Completion(Completers.Groups.class)
    private @Nullable String group;

    @Argument(index = 1, name = "bound", description = "The longest delay to a member in ms, or none")
    private @Nullable String bound;

    @Override
    protected JsonNode ask() {
        Question question = group == null ? Question.GROUPS : bound == null ? Question.GROUP : Question.BOUND;
        return question.ask(given("group", group, "delayBoundMs", bound));
    }

    @Override
    protected String show(JsonNode answer) {
        return group == null ? GroupLayout.groups(answer) : GroupLayout.group(answer, Question.TOPOLOGY.ask());
    }
}
