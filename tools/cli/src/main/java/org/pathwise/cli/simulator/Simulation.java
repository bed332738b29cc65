package org.pathwise.cli.simulator;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.results.Run;
import org.pathwise.cli.scenario.Event;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.cli.scenario.SimulatorOptions;
import org.pathwise.cli.scenario.Timing;
import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;

/**
 * One run: an experiment with one mode and one seed. It shares nothing that changes with any other run, and a seed gives
 * every mode the same packets at the same times.
 */
final class Simulation {
    /** As in the lab, the controller has measured the idle network before traffic starts. */
    private static final double LEAD_IN_SECONDS = 3;

    /** Open vSwitch gives its shaper a burst of one packet of the largest size. */
    private static final int LAB_BURST_BYTES = 1500;

    /** What a hop through its userspace datapath takes. */
    private static final double LAB_SWITCHING_SECONDS = 0.0002;

    private final Experiment experiment;
    private final Clock clock;
    private final Fabric fabric;
    private final FlowCounters flows;
    private final Forwarding forwarding;
    private final DataPlane plane;
    private final Hosts hosts;
    private final PoissonTraffic udp;
    private final TcpTraffic tcp;
    private final MulticastTraffic multicast;
    private final Run.Builder result;
    private final Gaps gaps;
    private final Tally tally;
    private final int hashSalt;

    Simulation(Experiment experiment, ModeChoice choice, Settings settings, long seed) {
        this.experiment = experiment;
        SimulatorOptions options = experiment.simulator();
        boolean perPacket = options.learning() == SimulatorOptions.Learning.PACKET;
        SplittableRandom random = new SplittableRandom(seed);
        udp = new PoissonTraffic(experiment.phases(), experiment.packetBits(), random.split());
        hashSalt = random.nextInt();
        clock = new Clock(perPacket ? 0 : -LEAD_IN_SECONDS);
        fabric = new Fabric(experiment.topology(), options.queueing(), perPacket ? 0 : LAB_SWITCHING_SECONDS);
        flows = new FlowCounters(experiment.topology());
        ProbingSensors probes =
                perPacket ? null : new ProbingSensors(clock, fabric, experiment.capacitiesKnown(), random.split());
        forwarding = forwarding(settings, probes, random.split());
        int burstBytes = perPacket ? 0 : LAB_BURST_BYTES;
        plane = new DataPlane(clock, fabric, burstBytes, random.split(), forwarding);
        if (probes != null) {
            probes.start(plane);
        }
        hosts = new Hosts(experiment.topology(), plane, flows);
        tcp = new TcpTraffic(clock, experiment, hosts, random.split());
        double warmupSeconds = experiment.timing().warmupSeconds();
        result = Run.builder(choice, seed, warmupSeconds);
        gaps = new Gaps(clock, experiment);
        tally = new Tally(clock, fabric, result.delays(), gaps, warmupSeconds);
        clock.at(warmupSeconds, tcp::takeDeliveredBits);
        experiment.events().forEach(event -> clock.at(event.atSeconds(), () -> apply(event)));
        Sensors sensors = probes == null ? new ExactSensors(clock, fabric) : probes;
        double lagSeconds = Lag.of(options).fixedSeconds();
        multicast =
                new MulticastTraffic(clock, fabric, plane, sensors, experiment, settings, lagSeconds, random.split());
    }

    Run run() {
        Timing timing = experiment.timing();
        runUntil(0);
        tally.restartLinks();
        long ruleChanges = forwarding.ruleChanges();
        for (int interval = 1; interval <= timing.intervalCount(); interval++) {
            double endSeconds = Math.min(timing.durationSeconds(), interval * timing.intervalSeconds());
            runUntil(endSeconds);
            result.interval(tally.close(endSeconds, plane.inFlight(tally), forwarding.ruleChanges() - ruleChanges));
            ruleChanges = forwarding.ruleChanges();
        }
        if (!tcp.isEmpty()) {
            result.tcpGoodputBps(tcp.takeDeliveredBits() / (timing.durationSeconds() - timing.warmupSeconds()));
            result.note("TCP is an idealised Reno that never times out; loss, delay and hops count UDP packets only");
        }
        multicast.results().forEach(result::group);
        multicast.notes().forEach(result::note);
        return result.longestGapMs(gaps.longestMs()).build();
    }

    /** Handles all that happens before this time. */
    void runUntil(double seconds) {
        long endNs = Clock.toNs(seconds);
        while (true) {
            long frameNs = plane.nextEventNs();
            long timerNs = clock.nextTimerNs();
            long nextNs = Math.min(Math.min(frameNs, timerNs), udp.nextNs());
            if (nextNs >= endNs) {
                clock.advanceTo(endNs);
                return;
            }
            clock.advanceTo(nextNs);
            if (nextNs == timerNs) {
                clock.runNextTimer();
            } else if (nextNs == frameNs) {
                plane.runNextEvent();
            } else {
                send(udp.take());
            }
        }
    }

    Fabric fabric() {
        return fabric;
    }

    Forwarding forwarding() {
        return forwarding;
    }

    /** Open vSwitch's hash ignores UDP ports, so all UDP between two hosts counts as one connection. */
    private void send(Demand demand) {
        tally.sent();
        int hash = SwitchTables.mix(demand.source() ^ hashSalt, demand.destination());
        hosts.send(tally, experiment.packetBits(), demand.source(), demand.destination(), hash, false);
    }

    private void apply(Event event) {
        fabric.apply(event, clock.nowNs());
        forwarding.linksChanged();
    }

    private Forwarding forwarding(Settings settings, @Nullable Sensors probes, SplittableRandom random) {
        if (probes == null && settings.mode() instanceof LearningMode mode) {
            Learner learner = mode.learner(fabric.network, random);
            learner.configure(settings);
            double roundSeconds = settings.get(ControlLoop.STEP_MS) / 1000.0;
            return new PacketLearning(clock, fabric, learner, experiment.packetBits(), roundSeconds);
        }
        return new Controller(
                clock,
                fabric,
                new ControlLoop(settings, random.nextLong()),
                probes == null ? new ExactSensors(clock, fabric) : probes,
                flows,
                Lag.of(experiment.simulator()));
    }
}
