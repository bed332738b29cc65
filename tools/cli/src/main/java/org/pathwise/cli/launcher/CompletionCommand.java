package org.pathwise.cli.launcher;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints a completion script for every command. */
@Command(
        name = CompletionCommand.NAME,
        description = "Print the script that completes commands and options in bash and zsh.",
        footerHeading = "%nExamples:%n",
        footer = "  source <(tools/pathwise completion)")
public final class CompletionCommand implements Runnable {
    public static final String NAME = "completion";

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine()
                .getOut()
                .print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    }
}
