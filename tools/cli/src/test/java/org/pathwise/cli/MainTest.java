package org.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest {
    private record Outcome(int status, String out, String err) {}

    private static Outcome run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(new PrintWriter(out), new PrintWriter(err), args);
        return new Outcome(status, out.toString(), err.toString());
    }

    @Test
    void everyCommandsHelpHasAnExampleOfIt() {
        List<String> commands = run().out
                .lines()
                .dropWhile(line -> !line.equals("Commands:"))
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.matches("  \\S.*"))
                .map(line -> line.strip().replaceFirst(" .*", ""))
                .toList();

        assertThat(commands).contains("demo", "simulate", "topology", "doctor");
        assertThat(commands)
                .allSatisfy(command ->
                        assertThat(run(command, "--help").out).containsSubsequence("Example", "pathwise " + command));
    }

    @Test
    void aMistypedCommandOrOptionGetsASuggestionAndStatusTwo() {
        assertThat(run("simulat").err).contains("pathwise simulate");
        assertThat(run("simulate", "--topolgy", "ring:3"))
                .satisfies(outcome -> assertThat(outcome.err).contains("--topology"))
                .extracting(Outcome::status, Outcome::out)
                .containsExactly(2, "");
    }

    @Test
    void showsItsVersion() {
        assertThat(run("--version").out).matches("Pathwise \\d+\\.\\d+\\.\\d+\\R");
    }
}
