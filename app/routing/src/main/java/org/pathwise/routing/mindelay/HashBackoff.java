package org.pathwise.routing.mindelay;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.table.Routes;

/**
 * Makes corrections of a hashed split ever rarer while the demand stays the same.
 *
 * <p>No weights can balance one connection, or two over three paths. Each attempt moves connections and reorders their
 * packets, so the wait before the next one doubles.
 */
final class HashBackoff {
    private static final double FIRST_WAIT_SECONDS = 0.5;
    private static final double LONGEST_WAIT_SECONDS = 30;

    private final Network network;
    private final double[] waitSeconds;
    private final double[] freeAtSeconds;

    HashBackoff(Network network) {
        this.network = network;
        waitSeconds = new double[network.nodeCount()];
        freeAtSeconds = new double[network.nodeCount()];
        clear();
    }

    void clear() {
        Arrays.fill(waitSeconds, FIRST_WAIT_SECONDS);
        Arrays.fill(freeAtSeconds, Double.NEGATIVE_INFINITY);
    }

    boolean allows(int destination, double nowSeconds) {
        return nowSeconds >= freeAtSeconds[destination];
    }

    void changed(Routes routes, double nowSeconds) {
        int destination = routes.destination();
        boolean hashed = IntStream.range(0, network.nodeCount())
                .anyMatch(node -> routes.at(node).bySource().values().stream().anyMatch(hops -> hops.size() > 1));
        if (hashed) {
            freeAtSeconds[destination] = nowSeconds + waitSeconds[destination];
            waitSeconds[destination] = Math.min(LONGEST_WAIT_SECONDS, 2 * waitSeconds[destination]);
        }
    }
}
