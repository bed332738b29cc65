package org.pathwise.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import org.pathwise.cli.analysis.AnalyzeCommand;
import org.pathwise.cli.bench.BenchCommand;
import org.pathwise.cli.controller.ControllerCommand;
import org.pathwise.cli.controller.InstallCommand;
import org.pathwise.cli.describe.TopologyCommand;
import org.pathwise.cli.input.BadInputException;
import org.pathwise.cli.lab.DemoCommand;
import org.pathwise.cli.lab.PlanCommand;
import org.pathwise.cli.lab.RunCommand;
import org.pathwise.cli.lab.ShellCommand;
import org.pathwise.cli.launcher.CompletionCommand;
import org.pathwise.cli.launcher.LauncherCommands;
import org.pathwise.cli.paper.PaperCommand;
import org.pathwise.cli.simulator.SimulateBenchCommand;
import org.pathwise.cli.simulator.SimulateCommand;
import org.pathwise.cli.tree.TreeBenchCommand;
import org.pathwise.cli.tree.TreeCommand;
import org.pathwise.cli.version.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status is 0 for success, 2 for bad input and 1 for any other failure. */
@Command(
        name = "pathwise",
        description = "Adaptive routing for ONOS, with a Mininet lab and a simulator.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  sudo tools/pathwise demo",
            "  tools/pathwise simulate --load 0.9 --mode shortest-path,td,min-delay",
            "  tools/pathwise analyze --topology Abilene.graphml --demands gravity",
            "  tools/pathwise topology fat-tree:4 --draw fat-tree.svg",
            "",
            "tools/pathwise COMMAND --help describes a command."
        })
public final class Main {
    private static final int FAILURE = 1;
    private static final int BAD_INPUT = 2;

    /** In the order that --help lists them. */
    private static final Class<?>[] COMMANDS = {
        // Experiments
        DemoCommand.class,
        RunCommand.class,
        ShellCommand.class,
        BenchCommand.class,
        SimulateCommand.class,
        AnalyzeCommand.class,
        PaperCommand.class,

        // Files and figures
        TopologyCommand.class,
        PlanCommand.class,
        TreeCommand.class,
        TreeBenchCommand.class,
        SimulateBenchCommand.class,

        // Setup
        ControllerCommand.class,
        InstallCommand.class,
        LauncherCommands.Doctor.class,
        LauncherCommands.Test.class,
        LauncherCommands.Build.class,
        LauncherCommands.Release.class,
        CompletionCommand.class,
    };

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(execute(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    /** Runs one command and returns its exit status. Results go to {@code out}, progress and errors to {@code err}. */
    public static int execute(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commandLine = new CommandLine(new Main());
        commandsFor(args).forEach(commandLine::addSubcommand);
        commandLine.getCommandSpec().version("Pathwise " + Version.number());
        commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpAutoWidth(false)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((mistake, unused) -> reportUsage(mistake, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
        try {
            return commandLine.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (Error failure) {
            return report(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Reflecting on every command's options is most of a short run's time, so a named command is set up alone. */
    private static List<Class<?>> commandsFor(String[] args) {
        boolean needsAll = args.length == 0 || args[0].equals(CompletionCommand.NAME);
        for (Class<?> command : COMMANDS) {
            if (!needsAll && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return List.of(COMMANDS);
    }

    private static int reportUsage(ParameterException mistake, PrintWriter err) {
        err.println("pathwise: " + mistake.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println("See '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private static int report(Throwable failure, PrintWriter err) {
        if (System.getenv("PATHWISE_DEBUG") != null) {
            failure.printStackTrace(err);
        }
        // Worker threads and streams wrap what they catch.
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInputException) {
                err.println("pathwise: " + cause.getMessage());
                return BAD_INPUT;
            }
        }
        err.println("pathwise: " + explain(failure));
        return FAILURE;
    }

    private static String explain(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "out of memory: use a smaller case, or raise the limit with JAVA_TOOL_OPTIONS=-Xmx8g";
        }
        if (failure instanceof UncheckedIOException && failure.getCause() != null) {
            return explain(failure.getCause());
        }
        if (failure instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        }
        boolean worded = failure instanceof IOException || failure instanceof IllegalStateException;
        String message = failure.getMessage();
        return worded && message != null ? message : "internal error: " + failure + " (PATHWISE_DEBUG=1 shows where)";
    }
}
