package org.pathwise.onos.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
    @Test
    void valuesOfAnyTypeBecomeTextEvenAfterAByteOrderMark() {
        assertThat(fields("\uFEFF{\"mode\": \"td\",\r\n\"stepMs\": 50}"))
                .isEqualTo(Map.of("mode", "td", "stepMs", "50"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''                     | must be a JSON object",
                "[1]                    | must be a JSON object",
                "mode=td                | not valid JSON",
                "{\"a\": 1, \"a\": 2}   | not valid JSON",
                "{} {}                  | not valid JSON",
                "{\"mode\": [\"td\"]}   | mode must be a single value"
            })
    void aBadBodyIsRefusedWithItsCause(String body, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> fields(body)).withMessageContaining(cause);
    }

    @Test
    void aLongBodyIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fields("[".repeat(100_000)))
                .withMessageContaining("longer than");
    }

    private static Map<String, String> fields(String body) {
        return Requests.fields(new ByteArrayInputStream(body.getBytes(UTF_8)));
    }
}
