package org.pathwise.routing;

import java.util.SplittableRandom;
import org.pathwise.routing.network.LinkState;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;

/** Networks for tests. */
public final class TestNetworks {
    public static final LinkState MEGABIT = LinkState.idle(1e6, 0);

    private TestNetworks() {}

    /** Cable i joins {@code ends[2i]} and {@code ends[2i + 1]}, and is links 2i and 2i + 1. */
    public static Network of(int nodes, int... ends) {
        Network.Builder builder = Network.builder(nodes);
        for (int i = 0; i < ends.length; i += 2) {
            builder.addCable(ends[i], ends[i + 1]);
        }
        return builder.build();
    }

    /** It stays connected without any one cable, and may have parallel ones. */
    public static Network ringWithChords(SplittableRandom random) {
        int nodes = random.nextInt(3, 30);
        Network.Builder builder = Network.builder(nodes);
        for (int node = 0; node < nodes; node++) {
            builder.addCable(node, (node + 1) % nodes);
            if (random.nextBoolean()) {
                builder.addCable(node, (node + random.nextInt(1, nodes)) % nodes);
            }
        }
        return builder.build();
    }

    public static Snapshot idle(Network network) {
        return Snapshot.of(network, link -> MEGABIT);
    }
}
