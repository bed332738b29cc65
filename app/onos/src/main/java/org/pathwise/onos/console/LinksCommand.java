package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.pathwise.onos.inspect.Question;

@Service
@Command(scope = "onos", name = "pathwise-links", description = "Shows the measurements of each directed link")
public final class LinksCommand extends PathwiseCommand {
    @Override
    protected JsonNode ask() {
        return Question.LINKS.ask();
    }

    @Override
    protected String show(JsonNode answer) {
        return Layouts.links(answer);
    }
}
