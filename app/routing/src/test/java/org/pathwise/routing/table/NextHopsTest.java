package org.pathwise.routing.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NextHopsTest {
    @Test
    void hashesFallOnLinksInProportionToTheirShares() {
        NextHops hops = NextHops.weighted(new int[] {9, 4}, new double[] {3, 1});
        assertThat(IntStream.range(-32, 32).filter(hash -> hops.pick(hash) == 9))
                .hasSize(48);
    }

    @Test
    void aShareTooSmallForASlotIsLeftOut() {
        assertThat(NextHops.weighted(new int[] {9, 4}, new double[] {0.001, 1})).isEqualTo(NextHops.of(4));
    }
}
