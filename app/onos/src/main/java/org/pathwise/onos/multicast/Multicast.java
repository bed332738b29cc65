package org.pathwise.onos.multicast;

import static org.onlab.util.Tools.groupedThreads;

import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.onosproject.app.ApplicationService;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.CoreService;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.flow.DefaultTrafficTreatment;
import org.onosproject.net.flow.FlowEntry;
import org.onosproject.net.flow.FlowRuleService;
import org.onosproject.net.flow.TrafficSelector;
import org.onosproject.net.group.GroupService;
import org.onosproject.net.packet.DefaultOutboundPacket;
import org.onosproject.net.packet.PacketContext;
import org.onosproject.net.packet.PacketProcessor;
import org.onosproject.net.packet.PacketService;
import org.onosproject.store.service.Serializer;
import org.onosproject.store.service.StorageService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.Pathwise;
import org.pathwise.onos.cluster.Cluster;
import org.pathwise.onos.cluster.SwitchChannels;
import org.pathwise.onos.control.LinkMeasurements;
import org.pathwise.onos.control.Pacer;
import org.pathwise.onos.control.RoutingService;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.install.OnosSwitches;
import org.pathwise.onos.install.StoreWatch;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.routing.loop.ControlLoop;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs multicast on a thread of its own, so that a join never waits for unicast routes. Every node catches the frames of
 * its switches; the deciding one builds the trees.
 */
@Component(immediate = true, service = Multicast.class)
public final class Multicast {
    private static final Logger LOG = LoggerFactory.getLogger(Multicast.class);

    private static final String TOPIC = "multicast-frames";
    private static final int WAITING_FRAMES = 4096;

    /** Data may take only a part of the queue, so that a fast source cannot crowd out joins. */
    private static final int WAITING_DATA = 512;

    @Reference
    CoreService core;

    @Reference
    ApplicationService applications;

    @Reference
    DeviceService devices;

    @Reference
    PacketService packets;

    @Reference
    FlowRuleService rules;

    @Reference
    GroupService groups;

    @Reference
    StorageService storage;

    @Reference
    Cluster cluster;

    @Reference
    SwitchChannels channels;

    @Reference
    FabricService fabrics;

    @Reference
    LinkMeasurements links;

    @Reference
    LiveSettings settings;

    @Reference
    RoutingService routing;

    private final Pacer pacer = new Pacer();
    private final Runnable wake = pacer::wake;
    private final PacketProcessor catcher = this::catchFrame;
    private final BlockingQueue<Sighting> waiting = new LinkedBlockingQueue<>(WAITING_FRAMES);
    private final long originNanos = System.nanoTime();

    private ApplicationId owner;
    private Map<String, String> store;
    private GroupRequests requests;
    private Thread thread;
    private String failure = "";
    private volatile boolean stopping;
    private volatile boolean leavingForGood;
    private volatile GroupState state = GroupState.NONE;

    @Activate
    void activate() {
        owner = core.registerApplication(Pathwise.TREES);
        store = storage.<String, String>consistentMapBuilder()
                .withName("pathwise-multicast-requests")
                .withSerializer(Serializer.forTypes(String.class))
                .build()
                .asJavaMap();
        requests = new GroupRequests(store, wake);
        applications.registerDeactivateHook(
                core.registerApplication(Pathwise.APPLICATION), () -> leavingForGood = true);
        cluster.answer(TOPIC, text -> {
            enqueue(Sighting.fromText(text));
            return "";
        });
        // Ahead of ONOS's host discovery, which would take the querier for a host.
        packets.addProcessor(catcher, PacketProcessor.advisor(0));
        fabrics.addListener(wake);
        settings.addListener(wake);
        thread = groupedThreads("pathwise", "multicast", LOG).newThread(this::run);
        thread.start();
    }

    @Deactivate
    void deactivate() {
        settings.removeListener(wake);
        fabrics.removeListener(wake);
        packets.removeProcessor(catcher);
        cluster.stopAnswering(TOPIC);
        stopping = true;
        pacer.wake();
        Uninterruptibles.joinUninterruptibly(thread);
    }

    public GroupRequests requests() {
        return requests;
    }

    public GroupState state() {
        return state;
    }

    public Endpoints hosts() {
        return routing.hosts();
    }

    private void catchFrame(PacketContext context) {
        Sighting sighting = context.isHandled() || isOff() ? null : Sighting.of(context.inPacket());
        if (sighting != null) {
            context.block();
            enqueue(sighting);
        }
    }

    private void enqueue(Sighting sighting) {
        if ((!sighting.isData() || waiting.size() < WAITING_DATA) && waiting.offer(sighting)) {
            pacer.wake();
        }
    }

    private void run() {
        try {
            while (!stopping) {
                attempt(cluster.isDeciding() ? this::decide : this::passOn);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void passOn() {
        takeWaiting().forEach(sighting -> cluster.ask(TOPIC, sighting.toText()));
    }

    /** Starts afresh, and returns when this node no longer decides or the mode has gone to or from {@code off}. */
    private void decide() throws InterruptedException {
        boolean off = isOff();
        requests.restore();
        Installer installer = new Installer(new OnosSwitches(owner, rules, groups), Tables.FIRST_MULTICAST_GROUP);
        Replication term = new Replication(
                installer, requests, links, this::send, this::packetCount, new SplittableRandom().nextLong());
        Upkeep upkeep = new Upkeep(installer, routing::hasTakenOver, nowSeconds());
        StoreWatch watch = new StoreWatch(installer, owner, rules, devices, channels);
        try (watch) {
            while (!stopping && cluster.isDeciding() && off == isOff()) {
                attempt(() -> {
                    Fabric fabric = fabrics.fabric();
                    if (!off) {
                        state = term.step(takeWaiting(), settings.current(), fabric, hosts(), nowSeconds());
                    }
                    upkeep.step(fabric, nowSeconds());
                });
            }
            if (leavingForGood || (cluster.isDeciding() && isOff())) {
                installer.clear();
                rules.removeFlowRulesById(owner);
            }
            if (leavingForGood) {
                store.clear();
            }
        } finally {
            state = GroupState.NONE;
        }
    }

    /** Does some work and waits for the next turn. A failure is logged once, and outlived. */
    private void attempt(Pacer.Work work) throws InterruptedException {
        try {
            work.run();
            failure = "";
        } catch (RuntimeException e) {
            if (!failure.equals(e.toString())) {
                LOG.warn("A multicast step failed", e);
            }
            failure = e.toString();
        }
        pacer.awaitTurn(settings.current().get(ControlLoop.STEP_MS));
    }

    private List<Sighting> takeWaiting() {
        List<Sighting> sightings = new ArrayList<>();
        waiting.drainTo(sightings);
        return sightings;
    }

    private void send(ConnectPoint port, byte[] frame) {
        packets.emit(new DefaultOutboundPacket(
                port.deviceId(),
                DefaultTrafficTreatment.builder().setOutput(port.port()).build(),
                ByteBuffer.wrap(frame)));
    }

    private long packetCount(Stream stream) {
        TrafficSelector root = TreeRules.arriving(stream);
        return Streams.stream(rules.getFlowEntries(stream.entry().deviceId()))
                .filter(entry -> entry.appId() == owner.id() && entry.selector().equals(root))
                .mapToLong(FlowEntry::packets)
                .sum();
    }

    private boolean isOff() {
        return settings.current().mode().equals(ControlLoop.OFF);
    }

    private double nowSeconds() {
        return (System.nanoTime() - originNanos) / 1e9;
    }
}
