package org.pathwise.cli.analysis;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** The memory that reachable objects take, for benchmarks. */
public final class LiveHeap {
    private LiveHeap() {}

    public static long bytes() {
        long least = Long.MAX_VALUE;
        // The serial collector leaves dead objects in place in three of four collections.
        for (int collection = 0; collection < 4; collection++) {
            ManagementFactory.getMemoryMXBean().gc();
            long used = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                    .sum();
            least = Math.min(least, used);
        }
        return least;
    }
}
