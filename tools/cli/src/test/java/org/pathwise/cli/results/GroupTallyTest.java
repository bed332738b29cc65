package org.pathwise.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pathwise.cli.scenario.MulticastGroup.Membership;

class GroupTallyTest {
    @Test
    void countsWhatEachMemberWasOwedAfterTheWarmup() {
        List<Membership> changes =
                List.of(new Membership(0, 1, true), new Membership(4, 2, true), new Membership(8, 2, false));
        GroupTally tally = new GroupTally("group", 0, changes, 2, 10);
        for (int second = 0; second < 10; second++) {
            int packet = tally.sent(second);
            if (second != 5 && second != 6) {
                tally.arrived(packet, 1, 0.25);
            }
            if (second >= 5 && second < 8) {
                tally.arrived(packet, 2, 0.25);
            }
        }
        tally.arrived(3, 1, 0.5);
        tally.strayed();

        assertThat(tally.result()).isEqualTo(new GroupResult("group", 2, 8 + 3, 6 + 3, 1, 1, 250, 1250, 2000));
    }
}
