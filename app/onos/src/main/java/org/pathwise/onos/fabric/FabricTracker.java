package org.pathwise.onos.fabric;

import static org.onlab.util.Tools.groupedThreads;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.onosproject.net.AnnotationKeys;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.Device;
import org.onosproject.net.DeviceId;
import org.onosproject.net.Link;
import org.onosproject.net.Port;
import org.onosproject.net.PortNumber;
import org.onosproject.net.device.DeviceEvent;
import org.onosproject.net.device.DeviceListener;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.link.LinkListener;
import org.onosproject.net.link.LinkService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads ONOS's OpenFlow switches and links again after each event. */
@Component(immediate = true, service = FabricService.class)
public final class FabricTracker implements FabricService {
    private static final Logger LOG = LoggerFactory.getLogger(FabricTracker.class);

    @Reference
    DeviceService deviceService;

    @Reference
    LinkService linkService;

    private final FabricNumbering numbering = new FabricNumbering();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise", "fabric", LOG));
    private final LinkListener linkListener = event -> queueRefresh();
    private final DeviceListener deviceListener = event -> {
        if (event.type() != DeviceEvent.Type.PORT_STATS_UPDATED) {
            queueRefresh();
        }
    };
    private volatile Fabric fabric = Fabric.EMPTY;

    @Activate
    @SuppressWarnings("FutureReturnValueIgnored") // refresh logs its own failures
    void activate() {
        deviceService.addListener(deviceListener);
        linkService.addListener(linkListener);
        // Time alone turns a port that has lost its link into an edge port.
        thread.scheduleWithFixedDelay(this::refresh, 0, 2, TimeUnit.SECONDS);
    }

    @Deactivate
    void deactivate() {
        linkService.removeListener(linkListener);
        deviceService.removeListener(deviceListener);
        thread.shutdownNow();
    }

    @Override
    public Fabric fabric() {
        return fabric;
    }

    @Override
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void queueRefresh() {
        if (!refreshQueued.getAndSet(true)) {
            thread.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshQueued.set(false);
        try {
            Fabric latest = numbering.update(workingPorts(), activeLinks(), System.nanoTime() / 1e9);
            if (!latest.equals(fabric)) {
                fabric = latest;
                listeners.forEach(Runnable::run);
            }
        } catch (RuntimeException e) {
            LOG.warn("Could not read the topology; trying again", e);
        }
    }

    private Map<DeviceId, List<PortNumber>> workingPorts() {
        Map<DeviceId, List<PortNumber>> ports = new HashMap<>();
        for (Device device : deviceService.getAvailableDevices()) {
            if ("of".equals(device.id().uri().getScheme())) {
                List<PortNumber> working = new ArrayList<>();
                for (Port port : deviceService.getPorts(device.id())) {
                    if (port.isEnabled() && !port.number().isLogical()) {
                        working.add(port.number());
                        numbering.identify(
                                new ConnectPoint(device.id(), port.number()),
                                Strings.nullToEmpty(port.annotations().value(AnnotationKeys.PORT_MAC)));
                    }
                }
                ports.put(device.id(), working);
            }
        }
        return ports;
    }

    private List<Link> activeLinks() {
        List<Link> links = new ArrayList<>();
        linkService.getActiveLinks().forEach(links::add);
        return links;
    }
}
