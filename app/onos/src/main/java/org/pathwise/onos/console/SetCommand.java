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
@Command(scope = "onos", name = "pathwise-set", description = "Shows the parameters, or changes one")
public final class SetCommand extends PathwiseCommand {
    @Argument(name = "name", description = "A parameter")
    @Completion(Completers.ParameterNames.class)
    private @Nullable String name;

    @Argument(index = 1, name = "value", description = "Its new value")
    @Completion(Completers.ParameterValues.class)
    private @Nullable String value;

    @Override
    protected JsonNode ask() {
        if (name != null && value != null) {
            Question.CHANGE.ask(Map.of(name, value));
        }
        return Question.PARAMETERS.ask();
    }

    @Override
    protected String show(JsonNode answer) {
        return name == null ? Layouts.parameters(answer) : Layouts.parameter(answer, name);
    }
}
