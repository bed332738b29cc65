package org.pathwise.onos.settings;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import org.onosproject.cfg.ComponentConfigService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.Pathwise;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.plugin.Plugins;

/** Ties the settings to the life of the app and to ONOS's component configuration. */
@Component(immediate = true, service = LiveSettings.class, configurationPid = ConfiguredSettings.COMPONENT)
public final class ConfiguredSettings implements LiveSettings {
    static final String COMPONENT = "org.pathwise.onos.Pathwise";

    @Reference
    private ComponentConfigService store;

    private Plugins plugins;
    private StoredSettings settings;

    @Activate
    void activate() {
        plugins = new Plugins(BuiltInModes.ALL, System.getenv().getOrDefault(Plugins.VARIABLE, ""));
        settings = new StoredSettings(store, COMPONENT, plugins.modes());
        store.registerProperties(PropertyDefinitions.of(Pathwise.class, plugins.modes()));
        settings.refresh();
    }

    @Modified
    void modified() {
        settings.refresh();
    }

    @Deactivate
    void deactivate() {
        store.unregisterProperties(Pathwise.class, false);
        plugins.close();
    }

    @Override
    public Settings current() {
        return settings.current();
    }

    @Override
    public Settings change(Map<String, String> values) {
        return settings.change(values);
    }

    @Override
    public List<String> warnings() {
        return ImmutableList.<String>builder()
                .addAll(plugins.problems())
                .addAll(settings.warnings())
                .build();
    }

    @Override
    public void addListener(Runnable listener) {
        settings.addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        settings.removeListener(listener);
    }
}
