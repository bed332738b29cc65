package org.pathwise.cli.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.input.BadInputException;

class LoginOptionsTest {
    private static final Map<String, String> ENVIRONMENT = Map.of("ONOS_WEB_USER", "karaf", "ONOS_WEB_PASS", "other");

    private final LoginOptions options = new LoginOptions();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ann:a:b", "ann:a:b\n", "\uFEFFann:a:b\r\n", "\nann:a:b \n\n"})
    void aFileHoweverSavedComesBeforeTheEnvironment(String text) throws IOException {
        options.file = Files.writeString(folder.resolve("login"), text);
        assertThat(options.find(ENVIRONMENT, null)).isEqualTo(new Login("ann", "a:b"));
    }

    @Test
    void onosOwnVariablesWork() {
        assertThat(options.find(ENVIRONMENT, null)).isEqualTo(new Login("karaf", "other"));
    }

    @Test
    void noPasswordIsAssumed() {
        assertThatThrownBy(() -> options.find(Map.of(), null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--credentials");
    }

    @Test
    void aMistakeIsReportedWithoutThePassword() throws IOException {
        for (Path mistake :
                new Path[] {Path.of("ann:hidden"), Files.writeString(folder.resolve("login"), "hidden\n")}) {
            options.file = mistake;
            assertThatThrownBy(() -> options.find(Map.of(), null))
                    .hasMessageContaining("USER:PASSWORD")
                    .hasMessageNotContaining("hidden");
        }
    }
}
