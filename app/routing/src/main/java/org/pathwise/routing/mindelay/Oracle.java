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
        Traffic traffic = new Traffic(network, flows, MinDelay.trickleBps(snapshot));
        ForwardingTable table = ForwardingTable.EMPTY.with(IntStream.range(0, network.nodeCount())
                .mapToObj(destination -> Routes.none(destination).repaired(snapshot))
                .collect(Collectors.toList()));
        for (int search = 0; search < MOST_SEARCHES; search++) {
            Replanning replanning = new Replanning(network, model, traffic, table);
            List<Routes> better = replanning.search(replanning.routedBps(), 0, 0, destination -> true);
            if (better.isEmpty()) {
                break;
            }
            table = table.with(better);
        }
        return table;
    }
}
