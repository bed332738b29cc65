package org.pathwise.cli.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mode.Modes;

/** The modes that an experiment can name. */
public final class ModeCatalog {
    /** Fixed routes optimised for the true demands. It is not one of the app's modes. */
    public static final String ORACLE = "oracle";

    private ModeCatalog() {}

    /** The app's modes. */
    public static Modes modes() {
        return BuiltInModes.ALL;
    }

    /** The names of the app's modes, and the oracle. */
    public static List<String> names() {
        return Stream.concat(modes().names().stream(), Stream.of(ORACLE))
                .distinct()
                .toList();
    }
}
