package org.pathwise.onos.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.onosproject.cfg.ComponentConfigAdapter;
import org.onosproject.cfg.ConfigProperty;
import org.pathwise.onos.Pathwise;
import org.pathwise.routing.BuiltInModes;

class StoredSettingsTest {
    private final Map<String, String> stored = new HashMap<>(BuiltInModes.DEFAULTS.asText());
    private final StoredSettings settings = node();

    @Test
    void aChangeIsInForceAndStoredWhenItReturns() {
        AtomicInteger told = new AtomicInteger();
        settings.addListener(told::incrementAndGet);
        settings.change(Map.of("mode", " TD ", "stepMs", "250"));
        assertThat(settings.current().asText()).containsEntry("mode", "td").containsEntry("stepMs", "250");
        assertThat(stored).isEqualTo(settings.current().asText());
        assertThat(told).hasValue(1);
    }

    @Test
    void oneInvalidValueRefusesTheWholeChangeByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> settings.change(Map.of("mode", "td", "stepMs", "soon")))
                .withMessageContaining("stepMs");
        assertThat(stored).isEqualTo(BuiltInModes.DEFAULTS.asText());
        assertThat(settings.current().asText()).isEqualTo(stored);
    }

    @Test
    void anInvalidValueSetThroughOnosIsPutBackWithAWarningUntilAValidOneComes() {
        settings.change(Map.of("stepMs", "250"));
        stored.put("stepMs", "-1");
        settings.refresh();
        settings.refresh();
        assertThat(settings.current().asText()).containsEntry("stepMs", "250");
        assertThat(stored).containsEntry("stepMs", "250");
        assertThat(settings.warnings()).singleElement().asString().contains("stepMs", "\"-1\"", "it stays 250");
        stored.put("stepMs", "300");
        settings.refresh();
        assertThat(settings.warnings()).isEmpty();
    }

    @Test
    void anotherNodeTakesOverAChange() {
        StoredSettings other = node();
        settings.change(Map.of("mode", "aco"));
        other.refresh();
        assertThat(other.current().mode().name()).isEqualTo("aco");
    }

    @Test
    void theModeOfAMissingPluginStaysStored() {
        stored.put("mode", "mine");
        StoredSettings restarted = node();
        assertThat(restarted.current().mode()).isEqualTo(BuiltInModes.DEFAULTS.mode());
        assertThat(restarted.warnings()).hasSize(1);
        assertThat(stored).containsEntry("mode", "mine");
    }

    @Test
    void onosIsGivenADefinitionOfEveryParameter() throws IOException {
        Class<?> component = PropertyDefinitions.of(Pathwise.class, BuiltInModes.ALL);
        assertThat(component.getName()).isEqualTo(ConfiguredSettings.COMPONENT);
        try (InputStream text = component.getResourceAsStream("Pathwise.cfgdef")) {
            assertThat(new String(text.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .map(line -> line.split("\\|")[0]))
                    .containsExactlyElementsOf(BuiltInModes.DEFAULTS.asText().keySet());
        }
    }

    private StoredSettings node() {
        ComponentConfigAdapter store = new ComponentConfigAdapter() {
            @Override
            public ConfigProperty getProperty(String component, String name) {
                return ConfigProperty.defineProperty(name, ConfigProperty.Type.STRING, stored.get(name), "");
            }

            @Override
            public void setProperty(String component, String name, String value) {
                stored.put(name, value);
            }
        };
        StoredSettings node = new StoredSettings(store, ConfiguredSettings.COMPONENT, BuiltInModes.ALL);
        node.refresh();
        return node;
    }
}
