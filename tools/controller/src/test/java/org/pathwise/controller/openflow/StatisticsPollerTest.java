package org.pathwise.controller.openflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.onosproject.openflow.controller.RoleState;
import org.projectfloodlight.openflow.protocol.OFStatsRequest;
import org.projectfloodlight.openflow.protocol.OFStatsType;

class StatisticsPollerTest {
    private final FakeSwitch sw = new FakeSwitch();
    private final StatisticsPoller poller = new StatisticsPoller(sw.controller);

    @Test
    void groupsArePolledAtOnceAndThenHalfAsOftenAsFlows() {
        assertThat(askedAt(0)).containsExactly(OFStatsType.GROUP, OFStatsType.GROUP_DESC);
        assertThat(askedAt(1_000)).containsExactly(OFStatsType.PORT, OFStatsType.FLOW);
        assertThat(askedAt(5_999)).isEmpty();
        assertThat(askedAt(6_000)).containsExactly(OFStatsType.PORT, OFStatsType.FLOW);
        assertThat(askedAt(10_000)).containsExactly(OFStatsType.GROUP, OFStatsType.GROUP_DESC);
    }

    @Test
    void onlyTheMasterPolls() {
        sw.role = RoleState.EQUAL;
        assertThat(askedAt(0)).isEmpty();
        sw.role = RoleState.MASTER;
        assertThat(askedAt(1)).isNotEmpty();
    }

    private List<OFStatsType> askedAt(long nowMs) {
        poller.poll(nowMs);
        return sw.received().stream()
                .map(request -> ((OFStatsRequest<?>) request).getStatsType())
                .toList();
    }
}
