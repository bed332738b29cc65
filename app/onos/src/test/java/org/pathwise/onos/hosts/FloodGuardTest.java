package org.pathwise.onos.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.onlab.packet.Ethernet;
import org.onosproject.net.ConnectPoint;

class FloodGuardTest {
    private static final ConnectPoint PORT = ConnectPoint.deviceConnectPoint("of:0000000000000001/1");

    private final SteppedTicker clock = new SteppedTicker();
    private final FloodGuard guard = new FloodGuard(clock);

    @Test
    void aFloodIsMuzzledForAWhileAndOtherPortsAreNot() {
        assertThat(admitted(Ethernet.TYPE_ARP)).isEqualTo(FloodGuard.FRAMES_PER_SECOND);
        assertThat(guard.admits(ConnectPoint.deviceConnectPoint("of:0000000000000001/2"), Ethernet.TYPE_ARP, 1))
                .isTrue();
        assertThat(guard.floods()).containsExactly(Map.entry(PORT, Ethernet.TYPE_ARP));
        clock.ms += FloodGuard.MUZZLE_MS;
        assertThat(guard.floods()).isEmpty();
        assertThat(guard.admits(PORT, Ethernet.TYPE_ARP, 1)).isTrue();
    }

    @Test
    void ipIsLimitedButNeverMuzzled() {
        assertThat(admitted(Ethernet.TYPE_IPV4)).isEqualTo(FloodGuard.FRAMES_PER_SECOND);
        assertThat(guard.floods()).isEmpty();
    }

    private long admitted(short etherType) {
        return IntStream.range(0, 2000)
                .filter(frame -> guard.admits(PORT, etherType, 1))
                .count();
    }
}
