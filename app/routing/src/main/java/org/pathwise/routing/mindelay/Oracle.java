package org.pathwise.routing.mindelay;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.Snapshot;
import org.pathwise.routing.table.ForwardingTable;
import org.pathwise.routing.table.Routes;

/** The yardstick of experiments: fixed routes, optimised offline for the true demands. The app never calls it. */
public final class Oracle {
    private static final int MOST_SEARCHES = 50;

    private Oracle() {}

    /** Searches on, with no price on changes and no dead band, until nothing more is gained. */
    public static ForwardingTable routes(Snapshot snapshot, Settings settings, List<Flow> flows) {
        Network network = snapshot.network();
        DelayModel model = new DelayModel(snapshot, settings);
        Loads loads = new Loads(network, new Traffic(network, flows, MinDelay.trickleBps(snapshot)));
        int[] destinations = IntStream.range(0, network.nodeCount()).toArray();
        ForwardingTable table = ForwardingTable.EMPTY.with(IntStream.range(0, network.nodeCount())
                .mapToObj(destination -> Routes.none(destination).repaired(snapshot))
                .collect(Collectors.toList()));
        for (int search = 0; search < MOST_SEARCHES; search++) {
            loads.follow(table);
            List<Routes> better = new Replanning(network, model, loads).search(loads.totalBps(), 0, 0, destinations);
            if (better.isEmpty()) {
                break;
            }
            table = table.with(better);
        }
        return table;
    }
}
