package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.pathwise.onos.inspect.Question;

@Service
@Command(scope = "onos", name = "pathwise-reset", description = "Forgets the learned routes and capacities")
public final class ResetCommand extends PathwiseCommand {
    @Override
    protected JsonNode ask() {
        return Question.RESET.ask();
    }

    @Override
    protected String show(JsonNode answer) {
        return "Learning starts afresh.";
    }
}
