package org.pathwise.routing.layout;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathwise.routing.network.Network;

class LayoutTest {
    @Test
    void givenPlacesKeepTheirProportionsWithNorthAtTheTop() {
        Layout layout = Layout.of(ring(3), new double[] {10, 30, 10}, new double[] {5, 5, 15});

        assertThat(new double[] {layout.x(1), layout.y(1), layout.x(2), layout.y(2)})
                .containsExactly(1, 0.5, 0, 0);
    }

    @Test
    void aRingWithoutPlacesBecomesACircle() {
        Layout layout = Layout.of(ring(12), filled(12, NaN), filled(12, NaN));

        for (int node = 0; node < 12; node++) {
            assertThat(distance(layout, node, (node + 6) % 12)).isCloseTo(1, withinPercentage(8));
        }
    }

    @Test
    void aSwitchWithoutAPlaceLiesNearItsNeighbours() {
        Layout layout = Layout.of(ring(6), new double[] {0, NaN, 2, 2, 1, 0}, new double[] {0, NaN, 0, 1, 1, 1});

        assertThat(layout.x(1)).isCloseTo(0.5, withinPercentage(20));
    }

    @ParameterizedTest
    @CsvSource({"0, NaN", "1, NaN", "1, 3", "2, 3", "9, 3", "9, NaN"})
    void unconnectedSwitchesDoNotHideEachOther(int count, double place) {
        Layout layout = Layout.of(Network.builder(count).build(), filled(count, place), filled(count, place));

        assertThat(layout.spacing()).isBetween(0.05, 1.0);
        assertThat(Math.max(layout.width(), layout.height())).isBetween(0.0, 1.0);
    }

    private static double distance(Layout layout, int a, int b) {
        return Math.hypot(layout.x(a) - layout.x(b), layout.y(a) - layout.y(b));
    }

    private static double[] filled(int count, double value) {
        double[] values = new double[count];
        Arrays.fill(values, value);
        return values;
    }

    private static Network ring(int count) {
        Network.Builder ring = Network.builder(count);
        for (int node = 0; node < count; node++) {
            ring.addCable(node, (node + 1) % count);
        }
        return ring.build();
    }
}
