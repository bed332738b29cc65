package org.pathwise.routing.table;

import java.util.Arrays;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;
import org.pathwise.routing.network.Snapshot;

/**
 * For each link, a path around it to its far end, which a switch takes by itself when the link fails.
 *
 * <p>A detour stands in for the link, so every route stays loop-free while it is used. That also protects a bridge, whose
 * neighbours would all send a plainly forwarded packet back.
 */
public final class Detours {
    public static final Detours NONE = new Detours(new int[0][]);

    private static final int[] NO_PATH = new int[0];

    private final int[][] paths;

    private Detours(int[][] paths) {
        this.paths = paths;
    }

    /** The links of the detour, or none. The array is shared for speed: do not write to it. */
    public int[] path(int link) {
        return link < paths.length ? paths[link] : NO_PATH;
    }

    /** Detours of the fewest hops. One that still works is kept, also for a dead link, since packets may be on it. */
    public Detours updated(Snapshot snapshot) {
        int[][] next = new int[snapshot.network().linkCount()][];
        Arrays.setAll(next, link -> {
            int[] old = path(link);
            if (old.length > 0 && Arrays.stream(old).allMatch(snapshot::up)) {
                return old;
            }
            int[] other = snapshot.up(link) ? around(link, snapshot) : NO_PATH;
            // With no other way round, the broken one protects the link again the moment that it is repaired.
            return other.length == 0 && snapshot.up(link) ? old : other;
        });
        return new Detours(next);
    }

    private static int[] around(int link, Snapshot snapshot) {
        Network network = snapshot.network();
        double[] costs = snapshot.hopCosts();
        costs[link] = Double.POSITIVE_INFINITY;
        return ShortestPaths.toward(network.to(link), network, costs).path(network.from(link));
    }
}
