package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.onosproject.cli.AbstractShellCommand;

/** A console command that shows an answer to people, or with {@code --json} prints it as REST would send it. */
public abstract class PathwiseCommand extends AbstractShellCommand {
    protected abstract JsonNode ask();

    protected abstract String show(JsonNode answer);

    @Override
    protected final void doExecute() {
        JsonNode answer = ask();
        print("%s", outputJson() ? answer : show(answer));
    }

    /** Two arguments, without those that the user left out. */
    static Map<String, String> given(String name, @Nullable String value, String other, @Nullable String otherValue) {
        Map<String, String> arguments = new HashMap<>();
        arguments.put(name, value);
        arguments.put(other, otherValue);
        arguments.values().removeIf(Objects::isNull);
        return arguments;
    }
}
