package org.pathwise.cli.controller;

import java.io.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.input.TextFile;
import picocli.CommandLine.Option;

/** Finds a login anywhere but on the command line, which every user of the machine can read. A picocli mixin. */
public final class LoginOptions {
    /** The names that ONOS's own tools use. */
    private static final String USER_VARIABLE = "ONOS_WEB_USER";

    private static final String PASSWORD_VARIABLE = "ONOS_WEB_PASS";
    private static final String USUAL_USER = "onos";

    @Option(
            names = "--credentials",
            paramLabel = "FILE",
            description =
                    "A file that holds USER:PASSWORD for ONOS (default: $$ONOS_WEB_USER and $$ONOS_WEB_PASS, or else ask).")
    @Nullable
    Path file;

    public Login find() {
        return find(System.getenv(), System.console());
    }

    Login find(Map<String, String> environment, @Nullable Console terminal) {
        if (file != null) {
            return read(file);
        }
        String user = environment.getOrDefault(USER_VARIABLE, USUAL_USER);
        String password = environment.get(PASSWORD_VARIABLE);
        if (password != null) {
            return new Login(user, password);
        }
        char[] typed = terminal == null ? null : terminal.readPassword("ONOS password for %s: ", user);
        if (typed == null) {
            throw new BadInputException("ONOS needs a login: set " + USER_VARIABLE + " and " + PASSWORD_VARIABLE
                    + ", or name a file that holds USER:PASSWORD with --credentials");
        }
        return new Login(user, new String(typed));
    }

    static Login read(Path file) {
        // What was typed may be the password itself, so no message repeats it.
        if (!Files.exists(file) && file.toString().contains(":")) {
            throw new BadInputException(
                    "--credentials names a file that holds USER:PASSWORD, and there is no such file");
        }
        List<String> lines = TextFile.read(file)
                .text()
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        String[] parts = lines.size() == 1 ? lines.get(0).strip().split(":", 2) : new String[0];
        if (parts.length != 2) {
            throw new BadInputException(file + " must hold one line, USER:PASSWORD");
        }
        return new Login(parts[0], parts[1]);
    }
}
