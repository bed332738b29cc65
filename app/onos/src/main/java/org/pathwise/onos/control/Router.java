package org.pathwise.onos.control;

import static org.onlab.util.Tools.groupedThreads;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.onosproject.app.ApplicationService;
import org.onosproject.app.ApplicationState;
import org.onosproject.cfg.ComponentConfigService;
import org.onosproject.core.ApplicationId;
import org.onosproject.core.CoreService;
import org.onosproject.net.DeviceId;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.flow.FlowRuleService;
import org.onosproject.net.group.GroupService;
import org.onosproject.net.host.HostListener;
import org.onosproject.net.host.HostService;
import org.onosproject.net.packet.PacketService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.Pathwise;
import org.pathwise.onos.cluster.Cluster;
import org.pathwise.onos.cluster.SwitchChannels;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.hosts.Endpoints;
import org.pathwise.onos.hosts.HostTraffic;
import org.pathwise.onos.install.FlowDumps;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.install.OnosSwitches;
import org.pathwise.onos.install.StoreWatch;
import org.pathwise.onos.pipeline.Tables;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.onos.takeover.OnosUnknownRules;
import org.pathwise.onos.takeover.RuleRetention;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the forwarding on a thread of its own. Every node relays the frames of hosts; the deciding one also routes. */
@Component(immediate = true, service = RoutingService.class)
public final class Router implements RoutingService {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);
    private static final String FWD = "org.onosproject.fwd";

    /** Time alone clears a port of the suspicion that it leads to a switch. */
    private static final double HOSTS_REREAD_SECONDS = 1;

    @Reference
    CoreService core;

    @Reference
    ApplicationService applications;

    @Reference
    ComponentConfigService config;

    @Reference
    DeviceService devices;

    @Reference
    HostService hostService;

    @Reference
    PacketService packets;

    @Reference
    FlowRuleService rules;

    @Reference
    GroupService groups;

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

    private final Pacer pacer = new Pacer();
    private final long originNanos = System.nanoTime();

    /** Counts the events that the rules must follow. */
    private final AtomicLong events = new AtomicLong();

    private final Runnable onEvent = this::noteEvent;
    private final HostListener hostListener = event -> noteEvent();

    private ApplicationId app;
    private List<ApplicationId> owners;
    private RuleRetention retention;
    private HostTraffic hosts;
    private Thread thread;
    private long eventsInHosts = -1;
    private double hostsReadSeconds;
    private String failure = "";
    private volatile boolean stopping;
    private volatile boolean leavingForGood;
    private volatile @Nullable Forwarding forwarding;
    private volatile Progress progress = new Progress(-1, new Status(false, 0, 0, 0, 0, List.of()));

    @Activate
    void activate() {
        app = core.registerApplication(Pathwise.APPLICATION);
        owners = List.of(app, core.registerApplication(Pathwise.TREES));
        // A controller that merely shuts down leaves its rules forwarding.
        applications.registerDeactivateHook(app, () -> leavingForGood = true);
        retention = new RuleRetention(config);
        hosts = new HostTraffic(packets, fabrics::fabric, () -> !isOff(), Ticker.systemTicker());
        hosts.start();
        hostService.addListener(hostListener);
        fabrics.addListener(onEvent);
        settings.addListener(onEvent);
        thread = groupedThreads("pathwise", "control", LOG).newThread(this::run);
        thread.start();
    }

    @Deactivate
    void deactivate() {
        settings.removeListener(onEvent);
        fabrics.removeListener(onEvent);
        hostService.removeListener(hostListener);
        hosts.stop();
        // An interrupt could strike inside a call to ONOS's stores, and leave a rule or group half made.
        stopping = true;
        pacer.wake();
        Uninterruptibles.joinUninterruptibly(thread);
    }

    @Override
    public Status status() {
        Progress now = progress;
        return now.events == events.get() ? now.status : now.status.outdated();
    }

    @Override
    public Endpoints hosts() {
        return hosts.hosts();
    }

    @Override
    public boolean hasTakenOver(DeviceId device) {
        Forwarding now = forwarding;
        return now != null && now.hasTakenOver(device);
    }

    @Override
    public void reset() {
        Forwarding now = forwarding;
        if (now != null) {
            now.reset();
        }
        noteEvent();
    }

    @Override
    public <T> T inspect(BiFunction<ControlLoop, Fabric, T> reader) {
        Forwarding now = forwarding;
        return now == null ? reader.apply(new ControlLoop(settings.current(), 0), Fabric.EMPTY) : now.inspect(reader);
    }

    private void noteEvent() {
        events.incrementAndGet();
        pacer.wake();
    }

    private void run() {
        try {
            while (!stopping) {
                if (cluster.isDeciding()) {
                    decide();
                } else {
                    attempt(this::standBy);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Starts afresh, as after a restart, and returns when this node no longer decides. */
    private void decide() throws InterruptedException {
        Installer installer = new Installer(new OnosSwitches(app, rules, groups), Tables.FIRST_UNICAST_GROUP);
        StoreWatch watch = new StoreWatch(installer, app, rules, devices, channels);
        try (watch;
                FlowDumps dumps = new FlowDumps(channels)) {
            Forwarding term = new Forwarding(
                    installer,
                    dumps,
                    new OnosUnknownRules(owners, rules, channels, retention),
                    links,
                    settings.current());
            forwarding = term;
            attempt(retention::begin);
            while (!stopping && cluster.isDeciding()) {
                attempt(() -> step(term, installer));
            }
            if (leavingForGood) {
                installer.clear();
                rules.removeFlowRulesById(app);
                retention.end();
            }
        } finally {
            forwarding = null;
        }
    }

    private void step(Forwarding term, Installer installer) throws InterruptedException {
        long eventsBefore = events.get();
        double nowSeconds = nowSeconds();
        Fabric fabric = fabrics.fabric();
        Endpoints placed = readHosts(fabric, eventsBefore);
        boolean inForce = term.step(settings.current(), fabric, placed, hosts.floods(), nowSeconds);
        progress = new Progress(
                eventsBefore,
                new Status(
                        inForce,
                        placed.all().size(),
                        installer.ruleCount(),
                        installer.groupCount(),
                        term.routeChanges(),
                        warnings(installer)));
    }

    private void standBy() {
        int known = readHosts(fabrics.fabric(), events.get()).all().size();
        progress = new Progress(-1, new Status(false, known, 0, 0, 0, List.of()));
    }

    /** Does one step's work and waits for the next turn. A failure, as of a plugin's mode, is reported and outlived. */
    private void attempt(Pacer.Work work) throws InterruptedException {
        try {
            work.run();
            failure = "";
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            String warning = "A control step failed, so routes stay as they are: " + e;
            if (!warning.equals(failure)) {
                LOG.warn("A control step failed", e);
            }
            failure = warning;
            progress = new Progress(-1, progress.status.withWarnings(List.of(warning)));
        }
        Settings now = settings.current();
        pacer.awaitTurn(now.get(ControlLoop.STEP_MS));
    }

    private Endpoints readHosts(Fabric fabric, long eventsNow) {
        if (eventsNow != eventsInHosts || nowSeconds() - hostsReadSeconds > HOSTS_REREAD_SECONDS) {
            hosts.update(hostService.getHosts(), fabric);
            eventsInHosts = eventsNow;
            hostsReadSeconds = nowSeconds();
        }
        return hosts.hosts();
    }

    private List<String> warnings(Installer installer) {
        List<String> warnings = new ArrayList<>();
        installer
                .behind()
                .forEach(device -> warnings.add(device + " refuses rules or does not answer, so routes avoid it."));
        hosts.floods()
                .forEach(flood -> warnings.add(String.format(
                        "%s floods frames of type 0x%04x, which are dropped for now.",
                        flood.getKey(), flood.getValue())));
        ApplicationId fwd = applications.getId(FWD);
        if (fwd != null && !isOff() && applications.getState(fwd) == ApplicationState.ACTIVE) {
            warnings.add(FWD + " is active, but gets no packets until the mode is off.");
        }
        return warnings;
    }

    private boolean isOff() {
        return settings.current().mode().equals(ControlLoop.OFF);
    }

    private double nowSeconds() {
        return (System.nanoTime() - originNanos) / 1e9;
    }

    /** A status, and how many events it takes into account. */
    private static final class Progress {
        final long events;
        final Status status;

        Progress(long events, Status status) {
            this.events = events;
            this.status = status;
        }
    }
}
