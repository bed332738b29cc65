package org.pathwise.routing.mode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.baseline.FewestHops;

class SettingsTest {
    @ParameterizedTest
    @CsvSource({"lambda,1.5", "lambda,NaN", "lambda,''", "lambda,0.2f", "stepMs,12.5", "mode,ospf", "lamda,0.2"})
    void anInvalidValueIsRefusedByName(String name, String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BuiltInModes.DEFAULTS.with(name, text))
                .withMessageContaining(name);
    }

    @Test
    void aModeMayBeTypedInAnyCase() {
        assertThat(BuiltInModes.DEFAULTS.withMode(" ECMP ").mode()).isEqualTo(FewestHops.ECMP);
    }

    @Test
    void everyDefaultReadsBackAsItself() {
        Settings settings = BuiltInModes.DEFAULTS;
        for (Map.Entry<String, String> entry : BuiltInModes.DEFAULTS.asText().entrySet()) {
            settings = settings.with(entry.getKey(), entry.getValue());
        }
        assertThat(settings.asText()).isEqualTo(BuiltInModes.DEFAULTS.asText()).containsEntry("mode", "min-delay");
    }

    @Test
    void aSecondModeOfTheSameNameIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BuiltInModes.ALL.with(FewestHops.ECMP))
                .withMessageContaining("ecmp");
    }
}
