package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.jspecify.annotations.Nullable;
import org.pathwise.onos.inspect.Question;
import org.pathwise.routing.mode.Modes;

@Service
@Command(scope = "onos", name = "pathwise-mode", description = "Shows the modes, or changes to one")
public final class ModeCommand extends PathwiseCommand {
    @Argument(name = "mode", description = "The mode to change to")
    @Completion(Completers.ModeNames.class)
    private @Nullable String mode;

    @Override
    protected JsonNode ask() {
        if (mode != null) {
            Question.CHANGE.ask(Map.of(Modes.MODE, mode));
        }
        return Question.PARAMETERS.ask();
    }

    @Override
    protected String show(JsonNode answer) {
        return mode == null ? Layouts.modes(answer) : Layouts.parameter(answer, Modes.MODE);
    }
}
