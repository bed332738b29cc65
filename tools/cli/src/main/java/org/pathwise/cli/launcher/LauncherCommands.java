package org.pathwise.cli.launcher;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Help and completion for the commands that {@code tools/pathwise} runs itself, as they must work without Java. */
public final class LauncherCommands {
    private LauncherCommands() {}

    /** See tools/launcher/doctor.sh. */
    @Command(
            name = "doctor",
            description = "Say what this machine lacks, and the cure.",
            footerHeading = "%nExamples:%n",
            footer = {"  tools/pathwise doctor", "  sudo tools/pathwise doctor    (also tries the kernel)"})
    public static final class Doctor {}

    /** See tools/launcher/test.sh. */
    @Command(
            name = "test",
            description = "Install what is missing, then run every check. Needs root.",
            footerHeading = "%nExamples:%n",
            footer = {
                "  sudo tools/pathwise test",
                "  tools/pathwise test scripts java    (these need no root)",
                "  sudo tools/pathwise test lab -- -k controller"
            })
    public static final class Test {
        @Parameters(
                paramLabel = "STAGE",
                description = "scripts, java or lab (default: all). What follows -- goes to pytest.")
        List<String> stages = List.of();
    }

    /** See tools/launcher/build.sh. */
    @Command(
            name = "build",
            description = "Build whatever is stale, as every command does for itself.",
            footerHeading = "%nExamples:%n",
            footer = "  tools/pathwise build    (the app is then app/onos/target/pathwise.oar)")
    public static final class Build {}

    /** See tools/launcher/release.sh. */
    @Command(
            name = "release",
            description = "Pack an archive that runs from any folder, without Maven.",
            footerHeading = "%nExamples:%n",
            footer = "  tar -C /opt -xf \"$(tools/pathwise release)\"")
    public static final class Release {}
}
