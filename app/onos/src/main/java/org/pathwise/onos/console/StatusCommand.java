package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.pathwise.onos.inspect.Question;

@Service
@Command(
        scope = "onos",
        name = "pathwise-status",
        description = "Shows the mode, the size of the network and any warnings")
public final class StatusCommand extends PathwiseCommand {
    @Override
    protected JsonNode ask() {
        return Question.STATUS.ask();
    }

    @Override
    protected String show(JsonNode answer) {
        return Layouts.status(answer);
    }
}
