package org.pathwise.onos.telemetry;

import static org.onlab.util.Tools.groupedThreads;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DeviceId;
import org.onosproject.net.LinkKey;
import org.onosproject.net.Port;
import org.onosproject.net.config.NetworkConfigListener;
import org.onosproject.net.config.NetworkConfigService;
import org.onosproject.net.config.basics.BasicLinkConfig;
import org.onosproject.net.device.DeviceService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.cluster.Cluster;
import org.pathwise.onos.cluster.SwitchChannels;
import org.pathwise.onos.control.LinkMeasurements;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.telemetry.Sampling;
import org.projectfloodlight.openflow.protocol.OFMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Probes the links and polls the ports, while this node decides.
 *
 * <p>It speaks OpenFlow itself because ONOS's services poll once a second at best, know no queue
 * statistics, and would add their own threads' delay to each probe.
 */
@Component(
        immediate = true,
        service = {LinkMeasurements.class, LinkReadings.class})
public final class Telemetry implements LinkMeasurements, LinkReadings {
    private static final Logger LOG = LoggerFactory.getLogger(Telemetry.class);

    /** Switches take turns: in one burst probes delay each other, and one by one they wake every thread too often. */
    private static final int TURNS = 10;

    private static final double BPS_PER_MBPS = 1e6;

    @Reference
    private Cluster cluster;

    @Reference
    private SwitchChannels channels;

    @Reference
    private NetworkConfigService networkConfig;

    @Reference
    private DeviceService devices;

    @Reference
    private FabricService fabrics;

    private volatile Measurements measurements = new Measurements(System.nanoTime());
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise", "telemetry", LOG));
    private final AtomicBoolean capacitiesChanged = new AtomicBoolean();
    private final NetworkConfigListener configListener = event -> {
        if (event.configClass().equals(BasicLinkConfig.class)) {
            capacitiesChanged.set(true);
        }
    };
    private final BiConsumer<DeviceId, OFMessage> messageListener = this::received;
    private Fabric followed = Fabric.EMPTY;

    @Activate
    void activate() {
        networkConfig.addListener(configListener);
        channels.addListener(messageListener);
        timer.execute(() -> takeTurn(0));
    }

    @Deactivate
    void deactivate() {
        timer.shutdownNow();
        channels.removeListener(messageListener);
        networkConfig.removeListener(configListener);
    }

    @Override
    public LinkState[] linkStates(Fabric fabric) {
        return measurements.states(fabric);
    }

    @Override
    public List<LinkReading> readings(Fabric fabric) {
        return measurements.readings(fabric);
    }

    @Override
    public TrafficTotals totals() {
        return measurements.totals(Sampling.probePeriodSeconds(fabrics.fabric().network()));
    }

    @Override
    public void forgetCapacities() {
        measurements.forgetCapacities();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A turn logs its own failure.
    private void takeTurn(int turn) {
        long turnNanos = (long) (Sampling.probePeriodSeconds(followed.network()) * 1e9 / TURNS);
        timer.schedule(() -> takeTurn((turn + 1) % TURNS), turnNanos, TimeUnit.NANOSECONDS);
        measurements.beat(System.nanoTime(), turnNanos);
        try {
            if (cluster.isDeciding()) {
                followFabric();
            } else if (!followed.equals(Fabric.EMPTY)) {
                measurements = new Measurements(System.nanoTime());
                followed = Fabric.EMPTY;
            }
            for (int node = turn; node < followed.network().nodeCount(); node += TURNS) {
                measure(node);
            }
        } catch (RuntimeException e) {
            LOG.warn("A round of measurements failed", e);
        }
    }

    private void received(DeviceId device, OFMessage message) {
        measurements.received(device, message, System.nanoTime());
    }

    private void followFabric() {
        Fabric fabric = fabrics.fabric();
        if (capacitiesChanged.getAndSet(false) || !fabric.equals(followed)) {
            double[] configuredBps = new double[fabric.network().linkCount()];
            double[] claimedBps = new double[configuredBps.length];
            Arrays.setAll(configuredBps, link -> configuredBps(fabric.source(link), fabric.target(link)));
            Arrays.setAll(claimedBps, link -> claimedBps(fabric.source(link)));
            measurements.follow(fabric, configuredBps, claimedBps);
            followed = fabric;
        }
    }

    private void measure(int node) {
        if (followed.isAvailable(node)) {
            channels.send(followed.device(node), factory -> measurements.round(node, factory, System.nanoTime()));
        }
    }

    private double configuredBps(ConnectPoint source, ConnectPoint target) {
        double bps = bandwidthBps(source, target, false);
        return bps > 0 ? bps : bandwidthBps(target, source, true);
    }

    private double bandwidthBps(ConnectPoint source, ConnectPoint target, boolean onlyIfBidirectional) {
        BasicLinkConfig config = networkConfig.getConfig(LinkKey.linkKey(source, target), BasicLinkConfig.class);
        if (config == null || (onlyIfBidirectional && !config.isBidirectional())) {
            return 0;
        }
        // BasicLinkConfig.bandwidth() would cut 0.5 Mbit/s down to 0.
        return config.node().path(BasicLinkConfig.BANDWIDTH).asDouble() * BPS_PER_MBPS;
    }

    private double claimedBps(ConnectPoint source) {
        Port port = devices.getPort(source);
        return port == null ? 0 : port.portSpeed() * BPS_PER_MBPS;
    }
}
