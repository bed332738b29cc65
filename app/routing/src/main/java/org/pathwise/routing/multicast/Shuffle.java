package org.pathwise.routing.multicast;

import java.util.SplittableRandom;

/** Fisher and Yates's shuffle, which the JDK has only for lists. */
final class Shuffle {
    private Shuffle() {}

    static void inPlace(int[] values, SplittableRandom random) {
        for (int last = values.length - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int value = values[other];
            values[other] = values[last];
            values[last] = value;
        }
    }
}
