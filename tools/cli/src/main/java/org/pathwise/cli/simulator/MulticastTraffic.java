package org.pathwise.cli.simulator;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.pathwise.cli.results.GroupResult;
import org.pathwise.cli.results.GroupTally;
import org.pathwise.cli.scenario.Experiment;
import org.pathwise.cli.scenario.MulticastGroup;
import org.pathwise.cli.topology.Topology;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.Audience;
import org.pathwise.routing.multicast.LabelledTree;
import org.pathwise.routing.multicast.MulticastTree;
import org.pathwise.routing.multicast.TreeControl;
import org.pathwise.routing.multicast.TreeProblem;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Snapshot;

/** The scenario's multicast streams, copied along the trees of the app's own control. */
final class MulticastTraffic {
    private final Clock clock;
    private final Fabric fabric;
    private final DataPlane plane;
    private final Sensors sensors;
    private final Settings settings;
    private final double lagSeconds;
    private final Topology topology;
    private final int packetBits;
    private final TreeControl<Stream> control;
    private final List<Stream> streams = new ArrayList<>();
    private final Map<String, BitSet> membersByAddress = new HashMap<>();
    private final Map<String, Double> boundsMsByAddress = new HashMap<>();

    MulticastTraffic(
            Clock clock,
            Fabric fabric,
            DataPlane plane,
            Sensors sensors,
            Experiment experiment,
            Settings settings,
            double lagSeconds,
            SplittableRandom random) {
        this.clock = clock;
        this.fabric = fabric;
        this.plane = plane;
        this.sensors = sensors;
        this.settings = settings;
        this.lagSeconds = lagSeconds;
        topology = experiment.topology();
        packetBits = experiment.packetBits();
        control = new TreeControl<>(random.nextLong());
        List<GroupTally> tallies = GroupTally.of(experiment);
        for (MulticastGroup group : experiment.groups()) {
            Stream stream = new Stream(group, tallies.get(streams.size()));
            streams.add(stream);
            group.delayBoundSeconds().ifPresent(seconds -> boundsMsByAddress.put(group.address(), 1000 * seconds));
            clock.at(random.nextDouble() * packetBits / group.bitsPerSecond(), stream::send);
            for (MulticastGroup.Membership change : group.memberships()) {
                clock.at(change.atSeconds() + lagSeconds / 2, () -> {
                    stream.members.set(change.host(), change.joins());
                    step();
                });
            }
        }
        if (!streams.isEmpty()) {
            double stepSeconds = settings.get(ControlLoop.STEP_MS) / 1000.0;
            clock.every(stepSeconds, stepSeconds, this::step);
            // Just after the sensors have heard of the event.
            experiment.events().forEach(event -> clock.at(event.atSeconds() + 1.1 * lagSeconds, this::step));
        }
    }

    List<GroupResult> results() {
        return streams.stream().map(stream -> stream.tally.result()).toList();
    }

    /** A sentence for each stream whose tree ended the run slower than its bound. */
    List<String> notes() {
        return streams.stream()
                .filter(stream ->
                        !stream.trees.isEmpty() && stream.trees.get(0).tree().late().length > 0)
                .map(stream -> String.format(
                        "the delay bound of %s is not met: its tree takes %.1f ms",
                        stream.group.address(), stream.trees.get(0).tree().maxDelayMs()))
                .toList();
    }

    private void step() {
        LinkState[] states = sensors.states();
        Map<Stream, Audience> audiences = new LinkedHashMap<>();
        streams.forEach(stream -> audiences.put(stream, stream.audience()));
        Map<Stream, List<LabelledTree>> planned = control.step(
                Snapshot.of(fabric.network, link -> states[link]), settings, audiences, clock.nowSeconds());
        planned.forEach((stream, trees) -> {
            BitSet members = (BitSet) stream.members.clone();
            clock.after(lagSeconds, () -> {
                stream.trees = trees;
                stream.served = members;
            });
            clock.after(2 * lagSeconds, () -> stream.label = trees.get(0).label());
        });
    }

    /** One source's packets to one address. */
    private final class Stream {
        final MulticastGroup group;
        final GroupTally tally;

        /** As the controller knows them; shared by the streams to one address. */
        final BitSet members;

        // As the switches have them.
        List<LabelledTree> trees = List.of();
        BitSet served = new BitSet();
        long label;

        Stream(MulticastGroup group, GroupTally tally) {
            this.group = group;
            this.tally = tally;
            members = membersByAddress.computeIfAbsent(group.address(), address -> new BitSet());
        }

        Audience audience() {
            return new Audience(
                    topology.nodeOf(group.source()),
                    members.stream().map(topology::nodeOf).toArray(),
                    boundsMsByAddress.getOrDefault(group.address(), TreeProblem.NO_BOUND));
        }

        /** Packets are evenly spaced, as in the lab. */
        void send() {
            Copies copies = new Copies(this, label, tally.sent(clock.nowSeconds()), clock.nowSeconds());
            if (!fabric.isDown(topology.nodeOf(group.source()))) {
                copies.spreadFrom(topology.nodeOf(group.source()));
            }
            clock.after(packetBits / group.bitsPerSecond(), this::send);
        }
    }

    /** All copies of one packet. */
    private final class Copies implements Frame.Sender {
        private final Stream stream;
        private final long label;
        private final int packet;
        private final double sentSeconds;

        Copies(Stream stream, long label, int packet, double sentSeconds) {
            this.stream = stream;
            this.label = label;
            this.packet = packet;
            this.sentSeconds = sentSeconds;
        }

        @Override
        public void arrived(Frame frame) {
            spreadFrom(frame.node());
        }

        @Override
        public void lost(Frame frame) {
            // The tally misses it at every member behind the link.
        }

        void spreadFrom(int node) {
            for (LabelledTree installed : stream.trees) {
                if (installed.label() == label && installed.tree().reaches(node)) {
                    spread(installed.tree(), node);
                }
            }
        }

        private void spread(MulticastTree tree, int node) {
            stream.served.stream()
                    .filter(host -> topology.nodeOf(host) == node)
                    .forEach(host -> stream.tally.arrived(packet, host, clock.nowSeconds() - sentSeconds));
            for (int link : tree.linksOutOf(node)) {
                plane.sendOver(plane.newFrame(this, packetBits), link);
            }
        }
    }
}
