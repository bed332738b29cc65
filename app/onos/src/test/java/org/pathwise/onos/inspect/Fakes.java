package org.pathwise.onos.inspect;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.onosproject.net.DeviceId;
import org.pathwise.onos.control.RoutingService;
import org.pathwise.onos.control.Status;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;

/** The app's services, standing still. */
final class Fakes {
    private Fakes() {}

    /** Nothing here changes by itself, so there is nothing to tell a listener. */
    abstract static class Still {
        public void addListener(Runnable listener) {}

        public void removeListener(Runnable listener) {}
    }

    static final class Routing implements RoutingService {
        private final ControlLoop loop;
        private final Fabric fabric;

        Routing(ControlLoop loop, Fabric fabric) {
            this.loop = loop;
            this.fabric = fabric;
        }

        @Override
        public Status status() {
            return new Status(true, 2, 40, 4, 12, List.of("fwd is active too"));
        }

        @Override
        public Endpoints hosts() {
            return Endpoints.NONE;
        }

        @Override
        public boolean hasTakenOver(DeviceId device) {
            return true;
        }

        @Override
        public void reset() {
            loop.reset();
        }

        @Override
        public <T> T inspect(BiFunction<ControlLoop, Fabric, T> reader) {
            return reader.apply(loop, fabric);
        }
    }

    static final class Fabrics extends Still implements FabricService {
        private final Fabric fabric;

        Fabrics(Fabric fabric) {
            this.fabric = fabric;
        }

        @Override
        public Fabric fabric() {
            return fabric;
        }
    }

    static final class Live extends Still implements LiveSettings {
        private Settings settings;

        Live(Settings settings) {
            this.settings = settings;
        }

        @Override
        public Settings current() {
            return settings;
        }

        @Override
        public Settings change(Map<String, String> values) {
            values.forEach((name, value) -> settings = settings.with(name, value));
            return settings;
        }

        @Override
        public List<String> warnings() {
            return List.of();
        }
    }
}
