package org.pathwise.onos.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.api.console.CommandLine;
import org.apache.karaf.shell.api.console.Completer;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.support.completers.StringsCompleter;
import org.pathwise.onos.inspect.Question;

/** What the tab key offers. */
public final class Completers {
    private Completers() {}

    private static Stream<JsonNode> names(Question question, String list) {
        return Streams.stream(question.ask().get(list)).map(entry -> entry.get("name"));
    }

    private abstract static class Choices implements Completer {
        abstract Stream<JsonNode> choices(CommandLine line);

        @Override
        public int complete(Session session, CommandLine line, List<String> candidates) {
            List<String> choices = choices(line).map(Table::text).collect(Collectors.toList());
            return new StringsCompleter(choices).complete(session, line, candidates);
        }
    }

    @Service
    public static final class Switches extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            return names(Question.TOPOLOGY, "switches");
        }
    }

    @Service
    public static final class Hosts extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            return names(Question.TOPOLOGY, "hosts");
        }
    }

    @Service
    public static final class Groups extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            return Question.GROUPS.ask().findValues("group").stream();
        }
    }

    @Service
    public static final class ModeNames extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            return names(Question.PARAMETERS, "modes");
        }
    }

    @Service
    public static final class ParameterNames extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            return names(Question.PARAMETERS, "parameters");
        }
    }

    /** The choices of the parameter just named, or the default of a number. */
    @Service
    public static final class ParameterValues extends Choices {
        @Override
        Stream<JsonNode> choices(CommandLine line) {
            String name = line.getArguments()[line.getCursorArgumentIndex() - 1];
            return Streams.stream(Question.PARAMETERS.ask().get("parameters"))
                    .filter(parameter -> parameter.get("name").asText().equals(name))
                    .flatMap(parameter -> parameter.get("choices").size() == 0
                            ? Stream.of(parameter.get("default"))
                            : Streams.stream(parameter.get("choices")));
        }
    }
}
