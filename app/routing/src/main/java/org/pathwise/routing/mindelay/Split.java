package org.pathwise.routing.mindelay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pathwise.routing.table.NextHops;
import org.pathwise.routing.table.Route;

/**
 * Shares the flows at one switch out among its next hops.
 *
 * <p>Whole flows are placed by source, which is exact, and keeps every connection on one path. Only a divisible flow that
 * is too large for that is left to the switch's hash, which balances few connections badly and UDP ports not at all.
 */
final class Split {
    /** An error below this share of a link's capacity is not worth a rule. */
    private static final double FINE_SHARE = 0.002;

    /** An error above this share of a link's capacity is worth hashing a flow for. */
    private static final double COARSE_SHARE = 0.05;

    /** Exchanges are only tried among the largest flows, which bounds the work. */
    private static final int EXCHANGE_CANDIDATES = 16;

    private static final int NOTHING = -1;

    private final int[] links;
    private final Route before;
    private final List<Flow> flows;
    private final double narrowestBps;

    /** For each flow, its index in {@link #links}. */
    private final int[] choice;

    /** For each link, how much more it has been given than it should carry. */
    private final double[] excessBps;

    /** {@code wantedBps} is by link number, and gives the proportions. */
    Split(DelayModel model, int[] links, double[] wantedBps, List<Flow> arriving, Route before) {
        this.links = Arrays.stream(links)
                .boxed()
                .sorted(Comparator.comparingDouble(link -> -wantedBps[link]))
                .mapToInt(link -> link)
                .toArray();
        this.before = before;
        flows = largestFirst(arriving);
        narrowestBps =
                Arrays.stream(links).mapToDouble(model::capacityBps).min().orElseThrow();
        double scale = flows.stream().mapToDouble(Flow::rateBps).sum()
                / Arrays.stream(links).mapToDouble(link -> wantedBps[link]).sum();
        excessBps = Arrays.stream(this.links)
                .mapToDouble(link -> -scale * wantedBps[link])
                .toArray();
        choice = new int[flows.size()];
        for (int flow = 0; flow < choice.length; flow++) {
            choice[flow] = indexOf(before.forSource(flows.get(flow).source()));
            excessBps[choice[flow]] += rateBps(flow);
        }
    }

    Route route() {
        for (int moves = 0; moves < 2 * choice.length; moves++) {
            if (!improve()) {
                break;
            }
        }
        NextHops[] hops =
                Arrays.stream(choice).mapToObj(i -> NextHops.of(links[i])).toArray(NextHops[]::new);
        for (int flow = 0; flow < hops.length; flow++) {
            if (flows.get(flow).divisible() && excessBps[choice[flow]] > COARSE_SHARE * narrowestBps) {
                hops[flow] = hashed(flow);
            }
        }
        return Arrays.stream(links)
                .mapToObj(link -> withDefault(NextHops.of(link), hops))
                .min(Comparator.comparingInt(route -> 2 * route.entriesDifferingFrom(before)
                        + route.bySource().size()))
                .orElseThrow();
    }

    /** A flow that was hashed upstream can arrive in parts, but has one rule here. */
    private static List<Flow> largestFirst(List<Flow> arriving) {
        Map<Integer, Flow> bySource = new TreeMap<>();
        arriving.forEach(flow -> bySource.merge(flow.source(), flow, (a, b) -> a.withRate(a.rateBps() + b.rateBps())));
        List<Flow> flows = new ArrayList<>(bySource.values());
        flows.sort(Comparator.comparingDouble(flow -> -flow.rateBps()));
        return flows;
    }

    private int indexOf(NextHops hops) {
        return IntStream.range(0, links.length)
                .filter(i -> hops.size() > 0 && links[i] == hops.link(0))
                .findFirst()
                .orElse(0);
    }

    /** Makes the one move, or failing that the one exchange, that best levels the fullest and the emptiest link. */
    private boolean improve() {
        int over = 0;
        int under = 0;
        for (int i = 1; i < links.length; i++) {
            over = excessBps[i] > excessBps[over] ? i : over;
            under = excessBps[i] < excessBps[under] ? i : under;
        }
        double gapBps = (excessBps[over] - excessBps[under]) / 2;
        double leastErrorBps = gapBps - FINE_SHARE * narrowestBps;
        int leaving = NOTHING;
        int returning = NOTHING;
        for (int flow = 0; flow < choice.length; flow++) {
            if (choice[flow] == over && Math.abs(gapBps - rateBps(flow)) < leastErrorBps) {
                leastErrorBps = Math.abs(gapBps - rateBps(flow));
                leaving = flow;
            }
        }
        int candidates = leaving == NOTHING ? Math.min(choice.length, EXCHANGE_CANDIDATES) : 0;
        for (int flow = 0; flow < candidates; flow++) {
            for (int other = flow + 1; other < candidates; other++) {
                double errorBps = Math.abs(gapBps - rateBps(flow) + rateBps(other));
                if (choice[flow] == over && choice[other] == under && errorBps < leastErrorBps) {
                    leastErrorBps = errorBps;
                    leaving = flow;
                    returning = other;
                }
            }
        }
        move(leaving, under);
        move(returning, over);
        return leaving != NOTHING;
    }

    private void move(int flow, int index) {
        if (flow != NOTHING) {
            excessBps[choice[flow]] -= rateBps(flow);
            excessBps[index] += rateBps(flow);
            choice[flow] = index;
        }
    }

    /** Spreads a flow over what the links lack without it. */
    private NextHops hashed(int flow) {
        excessBps[choice[flow]] -= rateBps(flow);
        double[] lackBps =
                Arrays.stream(excessBps).map(excess -> Math.max(0, -excess)).toArray();
        double allLackBps = Arrays.stream(lackBps).sum();
        Arrays.setAll(excessBps, i -> excessBps[i] + rateBps(flow) * lackBps[i] / allLackBps);
        return NextHops.weighted(links, lackBps);
    }

    private Route withDefault(NextHops defaults, NextHops[] hops) {
        Map<Integer, NextHops> bySource = new HashMap<>();
        for (int flow = 0; flow < hops.length; flow++) {
            if (!hops[flow].equals(defaults)) {
                bySource.put(flows.get(flow).source(), hops[flow]);
            }
        }
        return Route.of(defaults, bySource);
    }

    private double rateBps(int flow) {
        return flows.get(flow).rateBps();
    }
}
