package org.pathwise.cli.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.plugin.Plugins;

/** The modes that an experiment can name. */
public final class ModeCatalog {
    /** Fixed routes optimised for the true demands. It is not one of the app's modes. */
    public static final String ORACLE = "oracle";

    private static final Plugins PLUGINS =
            new Plugins(BuiltInModes.ALL, System.getenv().getOrDefault(Plugins.VARIABLE, ""));

    private ModeCatalog() {}

    /** The app's modes, then those of the user's plug-ins. */
    public static Modes modes() {
        if (!PLUGINS.problems().isEmpty()) {
            throw new BadInputException(Plugins.VARIABLE + ": " + String.join("; ", PLUGINS.problems()));
        }
        return PLUGINS.modes();
    }

    /** The names of the app's modes, and the oracle. */
    public static List<String> names() {
        return Stream.concat(modes().names().stream(), Stream.of(ORACLE))
                .distinct()
                .toList();
    }
}
