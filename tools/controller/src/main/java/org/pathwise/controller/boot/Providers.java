package org.pathwise.controller.boot;

import static org.onlab.util.Tools.groupedThreads;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.onlab.packet.Ethernet;
import org.onosproject.cluster.ClusterMetadataService;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.CoreService;
import org.onosproject.mastership.MastershipService;
import org.onosproject.net.device.DeviceListener;
import org.onosproject.net.device.DeviceProviderRegistry;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.flow.DefaultTrafficSelector;
import org.onosproject.net.flow.FlowRuleProviderRegistry;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.group.GroupProviderRegistry;
import org.onosproject.net.host.HostProviderRegistry;
import org.onosproject.net.host.HostService;
import org.onosproject.net.link.LinkListener;
import org.onosproject.net.link.LinkProviderRegistry;
import org.onosproject.net.link.LinkService;
import org.onosproject.net.packet.PacketPriority;
import org.onosproject.net.packet.PacketProcessor;
import org.onosproject.net.packet.PacketProviderRegistry;
import org.onosproject.net.packet.PacketService;
import org.onosproject.net.provider.Provider;
import org.onosproject.net.provider.ProviderRegistry;
import org.onosproject.net.provider.ProviderService;
import org.onosproject.openflow.controller.Dpid;
import org.onosproject.openflow.controller.OpenFlowController;
import org.onosproject.openflow.controller.OpenFlowEventListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.controller.discovery.HostDiscovery;
import org.pathwise.controller.discovery.LinkDiscovery;
import org.pathwise.controller.discovery.LinkProbes;
import org.pathwise.controller.openflow.Devices;
import org.pathwise.controller.openflow.Flows;
import org.pathwise.controller.openflow.Groups;
import org.pathwise.controller.openflow.Packets;
import org.pathwise.controller.openflow.StatisticsPoller;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Connects each provider to ONOS's core and to its OpenFlow channels. */
@Component(immediate = true)
public final class Providers {
    private static final Logger LOG = LoggerFactory.getLogger(Providers.class);
    private static final int TICK_MS = 50;

    @Reference
    private OpenFlowController controller;

    @Reference
    private CoreService core;

    @Reference
    private ClusterMetadataService cluster;

    @Reference
    private MastershipService mastership;

    @Reference
    private DeviceService deviceService;

    @Reference
    private LinkService linkService;

    @Reference
    private HostService hostService;

    @Reference
    private PacketService packetService;

    @Reference
    private DeviceProviderRegistry deviceRegistry;

    @Reference
    private FlowRuleProviderRegistry flowRegistry;

    @Reference
    private GroupProviderRegistry groupRegistry;

    @Reference
    private PacketProviderRegistry packetRegistry;

    @Reference
    private LinkProviderRegistry linkRegistry;

    @Reference
    private HostProviderRegistry hostRegistry;

    private final Deque<Runnable> undo = new ArrayDeque<>();

    @Activate
    void activate() {
        startProgramming();
        startDiscovery();
        // Last, so that no switch is announced before its rules and packets can be handled.
        startDevices();
        LOG.info("Started");
    }

    @Deactivate
    void deactivate() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
        LOG.info("Stopped");
    }

    private void startProgramming() {
        listen(new Flows(controller, provider -> register(flowRegistry, provider)));
        listen(new Groups(controller, provider -> register(groupRegistry, provider)));
        Packets packets = new Packets(controller, provider -> register(packetRegistry, provider));
        controller.addPacketListener(0, packets);
        undo.push(() -> controller.removePacketListener(packets));

        StatisticsPoller poller = new StatisticsPoller(controller);
        everyTick(thread("statistics"), () -> poller.poll(TimeUnit.NANOSECONDS.toMillis(System.nanoTime())));
    }

    private void startDiscovery() {
        ScheduledExecutorService linkThread = thread("links");
        LinkDiscovery links = new LinkDiscovery(
                deviceService,
                mastership::isLocalMaster,
                packetService,
                new LinkProbes(cluster.getClusterMetadata().getClusterSecret()),
                InstantSource.system(),
                linkThread,
                provider -> register(linkRegistry, provider));
        everyTick(linkThread, links::tick);
        intercept(links, 0, "org.onosproject.provider.lldp", Ethernet.TYPE_LLDP);

        ScheduledExecutorService hostThread = thread("hosts");
        HostDiscovery hosts =
                new HostDiscovery(hostService, linkService, hostThread, provider -> register(hostRegistry, provider));
        intercept(hosts, 1, "org.onosproject.provider.host", Ethernet.TYPE_ARP);

        DeviceListener deviceListener = event -> {
            links.deviceChanged(event);
            hosts.deviceChanged(event);
        };
        deviceService.addListener(deviceListener);
        undo.push(() -> deviceService.removeListener(deviceListener));
        LinkListener linkListener = hosts::linkChanged;
        linkService.addListener(linkListener);
        undo.push(() -> linkService.removeListener(linkListener));
    }

    private void startDevices() {
        Devices devices = new Devices(controller, provider -> register(deviceRegistry, provider));
        listen(devices);
        controller.addListener(devices);
        undo.push(() -> controller.removeListener(devices));
        controller.getSwitches().forEach(early -> devices.switchAdded(new Dpid(early.getId())));
    }

    private <P extends Provider, S extends ProviderService<P>> S register(ProviderRegistry<P, S> registry, P provider) {
        undo.push(() -> registry.unregister(provider));
        return registry.register(provider);
    }

    private void listen(OpenFlowEventListener listener) {
        controller.addEventListener(listener);
        undo.push(() -> controller.removeEventListener(listener));
    }

    private void intercept(PacketProcessor processor, int rank, String owner, short etherType) {
        ApplicationId app = core.registerApplication(owner);
        TrafficSelector selector =
                DefaultTrafficSelector.builder().matchEthType(etherType).build();
        packetService.addProcessor(processor, PacketProcessor.advisor(rank));
        packetService.requestPackets(selector, PacketPriority.CONTROL, app);
        // The request stays: withdrawing it at shutdown would only delay the next start's discovery.
        undo.push(() -> packetService.removeProcessor(processor));
    }

    private ScheduledExecutorService thread(String name) {
        ScheduledExecutorService thread =
                Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise/controller", name, LOG));
        undo.push(thread::shutdownNow);
        return thread;
    }

    private void everyTick(ScheduledExecutorService thread, Runnable task) {
        Runnable guarded = () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                LOG.warn("A periodic task failed and will run again", e);
            }
        };
        var ticks = thread.scheduleWithFixedDelay(guarded, TICK_MS, TICK_MS, TimeUnit.MILLISECONDS);
        undo.push(() -> ticks.cancel(false));
    }
}
