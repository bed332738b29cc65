package org.pathwise.cli.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.cli.input.BadInputException;

class OnosUrlTest {
    @ParameterizedTest
    @CsvSource({
        "localhost, http://localhost:8181",
        "127.0.0.1:9000, http://127.0.0.1:9000",
        "[::1], http://[::1]:8181",
        "HTTP://localhost:8181/, http://localhost:8181",
        "http://localhost:8181/onos/ui/#/topo2, http://localhost:8181",
        "https://onos.example.org/onos, https://onos.example.org",
        "https://example.org/lab/onos/v1/docs, https://example.org/lab"
    })
    void readsAnAddressAsPeopleGiveIt(String typed, String meant) {
        assertThat(OnosUrl.parse(typed)).hasToString(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ftp://localhost", "localhost:99999", "two words", "http://onos:hidden@localhost:8181"})
    void refusesAnythingElseWithoutRepeatingAPassword(String typed) {
        assertThatThrownBy(() -> OnosUrl.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("hidden");
    }
}
