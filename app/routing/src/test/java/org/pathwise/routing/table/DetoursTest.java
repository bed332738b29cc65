package org.pathwise.routing.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pathwise.routing.TestNetworks;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;

class DetoursTest {
    private final Network ringWithSpur = TestNetworks.of(5, 0, 1, 1, 2, 2, 3, 3, 0, 3, 4);
    private final Detours detours = Detours.NONE.updated(TestNetworks.idle(ringWithSpur));

    @Test
    void aDetourGoesRoundTheRingToTheFarEnd() {
        assertThat(detours.path(0)).containsExactly(7, 5, 3);
    }

    @Test
    void theOnlyLinkToASwitchHasNoDetour() {
        assertThat(detours.path(8)).isEmpty();
    }

    @Test
    void aCutRingKeepsItsDetoursForWhenItIsWholeAgain() {
        Detours after =
                detours.updated(Snapshot.of(ringWithSpur, link -> link < 2 ? LinkState.DOWN : TestNetworks.MEGABIT));
        assertThat(after.path(0)).containsExactly(7, 5, 3);
        assertThat(after.path(2)).containsExactly(1, 7, 5);
    }

    @Test
    void aDetourOverADeadLinkGivesWayToOneThatWorks() {
        Network triple = TestNetworks.of(2, 0, 1, 0, 1, 0, 1);
        Detours before = Detours.NONE.updated(TestNetworks.idle(triple));
        int dead = before.path(0)[0];
        Detours after = before.updated(Snapshot.of(triple, l -> l == dead ? LinkState.DOWN : TestNetworks.MEGABIT));
        assertThat(after.path(0)).containsExactly(6 - dead);
    }

    @Test
    void parallelLinksProtectEachOther() {
        Network pair = TestNetworks.of(2, 0, 1, 0, 1);
        assertThat(Detours.NONE.updated(TestNetworks.idle(pair)).path(0)).containsExactly(2);
    }
}
