package org.pathwise.controller.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.pathwise.controller.discovery.Frames.A;
import static org.pathwise.controller.discovery.Frames.B;
import static org.pathwise.controller.discovery.Frames.deviceOf;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.onosproject.net.ConnectPoint;
import org.onosproject.net.DefaultPort;
import org.onosproject.net.device.DefaultPortStatistics;
import org.onosproject.net.device.DeviceService;
import org.onosproject.net.link.LinkDescription;
import org.onosproject.net.link.LinkProviderService;
import org.onosproject.net.packet.OutboundPacket;
import org.onosproject.net.packet.PacketService;
import org.pathwise.controller.Recorder;

class LinkDiscoveryTest {
    private long nowMs = 1_000_000;
    private final Recorder<DeviceService> devices = new Recorder<>(DeviceService.class)
            .answer("getAvailableDevices", none -> List.of(deviceOf(A)))
            .answer("getPorts", device -> List.of(new DefaultPort(deviceOf(A), A.port(), true)))
            .answer("getPort", end -> new DefaultPort(deviceOf(A), A.port(), true))
            .answer("isAvailable", device -> true);
    private final Recorder<PacketService> packets = new Recorder<>(PacketService.class);
    private final Recorder<LinkProviderService> core = new Recorder<>(LinkProviderService.class);
    private final LinkDiscovery discovery = new LinkDiscovery(
            devices.fake,
            device -> true,
            packets.fake,
            new LinkProbes("ours"),
            () -> Instant.ofEpochMilli(nowMs),
            Runnable::run,
            provider -> core.fake);

    @Test
    void aProbeThatArrivesMakesALink() {
        arrive(probe());
        assertThat(links("linkDetected"))
                .extracting(LinkDescription::src, LinkDescription::dst)
                .containsExactly(tuple(A, B));
    }

    @Test
    void aReplayedOrOldProbeMakesNone() {
        byte[] used = probe();
        arrive(used);
        links("linkDetected");
        arrive(used);
        nowMs += 5_000;
        byte[] kept = probe();
        nowMs += 11_000;
        arrive(kept);
        assertThat(links("linkDetected")).isEmpty();
    }

    @Test
    void aProbeIsReadOnlyUnalteredAndUnderItsOwnSecret() {
        LinkProbes.Probe probe = new LinkProbes.Probe(B, nowMs);
        LinkProbes ours = new LinkProbes("ours");
        byte[] frame = ours.write(probe);
        assertThat(ours.read(frame)).contains(probe);
        assertThat(new LinkProbes("theirs").read(frame)).isEmpty();
        for (int i = 0; i < frame.length; i++) {
            byte[] altered = frame.clone();
            altered[i] ^= 1;
            assertThat(ours.read(altered)).as("byte %d", i).isEmpty();
        }
    }

    @Test
    void aSilentLinkGoesAfterTenSeconds() {
        arrive(probe());
        pass(9_000);
        assertThat(links("linkVanished")).isEmpty();
        pass(2_000);
        assertThat(links("linkVanished")).hasSize(1);
    }

    @Test
    void aLinkThatLosesProbesButDeliversDataStays() {
        devices.answer(
                "getDeltaStatisticsForPort",
                port -> DefaultPortStatistics.builder()
                        .setDeviceId(B.deviceId())
                        .setPort(B.port())
                        .setPacketsReceived(500)
                        .setDurationSec(5)
                        .build());
        arrive(probe());
        pass(30_000);
        assertThat(links("linkVanished")).isEmpty();
    }

    @Test
    void aLinkGoesWithItsPort() {
        discovery.deviceChanged(Frames.down(B));
        assertThat(core.<ConnectPoint>take("linksVanished", 0)).containsExactly(B);
    }

    private byte[] probe() {
        discovery.tick();
        return packets.<OutboundPacket>take("emit", 0).get(0).data().array();
    }

    private void arrive(byte[] frame) {
        discovery.process(Frames.arriving(B, frame));
    }

    private void pass(long milliseconds) {
        nowMs += milliseconds;
        discovery.tick();
    }

    private List<LinkDescription> links(String report) {
        return core.take(report, 0);
    }
}
