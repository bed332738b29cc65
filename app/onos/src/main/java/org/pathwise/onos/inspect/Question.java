package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.BiFunction;

/** What users can ask of the running app, or tell it. Arguments are text, so that they can travel between nodes. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Question {
    STATUS((app, given) -> app.status()),
    TOPOLOGY((app, given) -> app.topology()),
    LAYOUT((app, given) -> LayoutView.of(app.directory())),
    LINKS((app, given) -> app.links()),
    CUT((app, given) -> app.setCut(number(given, "link"), true)),
    RESTORE((app, given) -> app.setCut(number(given, "link"), false)),
    ROUTES((app, given) -> app.routes(given.get("destination"), given.get("switch"))),
    VALUES((app, given) -> app.values(required(given, "destination"), given.get("switch"))),
    PATH((app, given) -> app.path(required(given, "from"), required(given, "to"))),
    SETTINGS((app, given) -> app.settings()),
    CHANGE(Inspector::change),
    PARAMETERS((app, given) -> app.parameters()),
    RESET((app, given) -> app.reset()),
    STATE((app, given) -> app.state(given.getOrDefault("topology", ""), since(given))),
    HISTORY((app, given) -> app.history(since(given))),
    REQUEST_LOAD((app, given) -> app.load().request(required(given, "load"))),
    REPORT_LOAD((app, given) -> app.load().report(required(given, "load"))),
    GROUPS((app, given) -> GroupViews.of(app).all()),
    GROUP((app, given) -> GroupViews.of(app).one(required(given, "group"))),
    BOUND((app, given) -> GroupViews.of(app).bound(required(given, "group"), required(given, "delayBoundMs"))),
    JOIN((app, given) ->
            GroupViews.of(app).join(required(given, "group"), required(given, "host"), given.get("source"))),
    LEAVE((app, given) -> GroupViews.of(app).leave(required(given, "group"), required(given, "host")));

    private final BiFunction<Inspector, Map<String, String>, JsonNode> answer;

    Question(BiFunction<Inspector, Map<String, String>, JsonNode> answer) {
        this.answer = answer;
    }

    /**
     * Gets the deciding node's answer.
     *
     * @throws java.util.NoSuchElementException if a switch, host or link does not exist
     * @throws IllegalArgumentException for other bad input
     */
    public JsonNode ask(Map<String, String> arguments) {
        return Inspection.running().ask(this, arguments);
    }

    public JsonNode ask() {
        return ask(Map.of());
    }

    JsonNode answer(Inspector app, Map<String, String> arguments) {
        return answer.apply(app, arguments);
    }

    private static String required(Map<String, String> given, String name) {
        String value = given.get(name);
        if (value == null) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return value;
    }

    private static long since(Map<String, String> given) {
        return given.containsKey("since") ? number(given, "since") : 0;
    }

    private static long number(Map<String, String> given, String name) {
        String text = required(given, name);
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a whole number, not \"" + text + "\"", e);
        }
    }
}
