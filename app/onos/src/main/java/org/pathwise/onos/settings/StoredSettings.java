package org.pathwise.onos.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.onosproject.cfg.ComponentConfigService;
import org.onosproject.cfg.ConfigProperty;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.mode.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps valid {@link Settings} in step with the properties of a component, which ONOS lets anyone set to anything. */
final class StoredSettings implements LiveSettings {
    private static final Logger LOG = LoggerFactory.getLogger(StoredSettings.class);
    private static final long STORE_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long STORE_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final ComponentConfigService store;
    private final String component;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Map<String, String> lastRead = new HashMap<>();
    private final Map<String, String> refusals = new TreeMap<>();
    private volatile Settings current;
    private volatile List<String> warnings = List.of();

    StoredSettings(ComponentConfigService store, String component, Modes modes) {
        this.store = store;
        this.component = component;
        current = Settings.defaults(modes);
    }

    @Override
    public Settings current() {
        return current;
    }

    @Override
    public synchronized Settings change(Map<String, String> values) {
        Settings next = current;
        for (Map.Entry<String, String> value : values.entrySet()) {
            next = next.with(value.getKey(), value.getValue());
        }
        Map<String, String> text = next.asText();
        text.keySet().retainAll(values.keySet());
        text.forEach(this::write);
        refusals.keySet().removeAll(values.keySet());
        refresh();
        return current;
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Takes over each stored value that is new and valid. */
    synchronized void refresh() {
        Settings next = current;
        for (Map.Entry<String, String> inForce : current.asText().entrySet()) {
            String name = inForce.getKey();
            String stored = read(name);
            String previous = lastRead.put(name, stored);
            if (stored.equals(previous)) {
                continue;
            }
            try {
                next = next.with(name, stored);
                refusals.remove(name);
            } catch (IllegalArgumentException invalid) {
                String refusal = invalid.getMessage() + "; it stays " + inForce.getValue();
                LOG.warn("{}", refusal);
                refusals.put(name, refusal);
                // A value from before activation may be the mode of a plug-in that is only missing for now.
                if (previous != null) {
                    write(name, inForce.getValue());
                    lastRead.put(name, inForce.getValue());
                }
            }
        }
        warnings = List.copyOf(refusals.values());
        if (!next.asText().equals(current.asText())) {
            current = next;
            listeners.forEach(Runnable::run);
        }
    }

    private String read(String name) {
        ConfigProperty property = store.getProperty(component, name);
        return property == null ? "" : Objects.toString(property.value(), "");
    }

    /** ONOS shows a value only when its store has echoed it, and a refresh before that would undo the change. */
    private void write(String name, String value) {
        if (read(name).equals(value)) {
            return;
        }
        store.setProperty(component, name, value);
        long start = System.nanoTime();
        while (!read(name).equals(value)) {
            if (System.nanoTime() - start > STORE_TIMEOUT_NANOS) {
                throw new IllegalStateException("ONOS did not store the new value of " + name);
            }
            LockSupport.parkNanos(STORE_POLL_NANOS);
        }
    }
}
