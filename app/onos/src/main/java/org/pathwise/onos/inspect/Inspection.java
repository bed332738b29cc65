package org.pathwise.onos.inspect;

import static org.onlab.util.Tools.groupedThreads;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.onlab.osgi.DefaultServiceDirectory;
import org.onosproject.net.config.NetworkConfigService;
import org.onosproject.net.device.DeviceAdminService;
import org.onosproject.net.host.HostService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.control.RoutingService;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.onos.telemetry.LinkReadings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps an {@link Inspector}, and its history, for as long as the app runs. */
@Component(immediate = true, service = Inspection.class)
public final class Inspection {
    private static final Logger LOG = LoggerFactory.getLogger(Inspection.class);

    @Reference
    private RoutingService routing;

    @Reference
    private FabricService fabrics;

    @Reference
    private LinkReadings links;

    @Reference
    private LiveSettings settings;

    @Reference
    private NetworkConfigService networkConfig;

    @Reference
    private DeviceAdminService devices;

    @Reference
    private HostService hosts;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise", "history", LOG));
    private Inspector inspector;

    /** Throws {@link org.onlab.osgi.ServiceNotFoundException} while the app is starting or stopping. */
    public static Inspector inspector() {
        return DefaultServiceDirectory.getService(Inspection.class).inspector;
    }

    @Activate
    @SuppressWarnings("FutureReturnValueIgnored") // A sample logs its own failure.
    void activate() {
        inspector = new Inspector(
                routing,
                fabrics,
                links,
                settings,
                new DirectoryReader(networkConfig, devices, hosts)::read,
                (port, enabled) -> devices.changePortState(port.deviceId(), port.port(), enabled),
                System::nanoTime);
        timer.scheduleWithFixedDelay(this::record, 0, History.SAMPLE_MS, TimeUnit.MILLISECONDS);
    }

    @Deactivate
    void deactivate() {
        timer.shutdownNow();
        inspector.restoreCutLinks();
    }

    private void record() {
        try {
            inspector.record(System.currentTimeMillis());
        } catch (RuntimeException e) {
            LOG.warn("A sample of the history failed", e);
        }
    }
}
