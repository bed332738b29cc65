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
    private static final double HASH_SHARE = 0.02;

    /** A flow above this share of a link's capacity is large. */
    private static final double COARSE_SHARE = 0.05;

    /** Bounds the ways of placing the largest flows that are all tried. */
    private static final int MOST_ASSIGNMENTS = 1024;

    private static final int NOTHING = -1;

    private final int[] links;
    private final Route before;
    private final List<Flow> flows;
    private final double narrowestBps;
    private final double[] targetBps;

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
        targetBps = Arrays.stream(this.links)
                .mapToDouble(link -> scale * wantedBps[link])
                .toArray();
        excessBps = Arrays.stream(targetBps).map(target -> -target).toArray();
        choice = new int[flows.size()];
        for (int flow = 0; flow < choice.length; flow++) {
            choice[flow] = indexOf(before.forSource(flows.get(flow).source()));
            excessBps[choice[flow]] += rateBps(flow);
        }
    }

    Route route() {
        placeLargeFlows();
        for (int moves = 0; moves < 2 * choice.length; moves++) {
            if (!improve()) {
                break;
            }
        }
        NextHops[] hops =
                Arrays.stream(choice).mapToObj(i -> NextHops.of(links[i])).toArray(NextHops[]::new);
        for (int flow = 0; flow < hops.length; flow++) {
            if (flows.get(flow).divisible() && excessBps[choice[flow]] > HASH_SHARE * narrowestBps) {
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

    /** Tries every way of placing the few large flows, which single moves cannot find. Small flows can fill any gap. */
    private void placeLargeFlows() {
        int large = 0;
        int assignments = 1;
        while (large < choice.length
                && rateBps(large) > COARSE_SHARE * narrowestBps
                && assignments * links.length <= MOST_ASSIGNMENTS) {
            large++;
            assignments *= links.length;
        }
        int best = 0;
        double leastBps = Double.POSITIVE_INFINITY;
        for (int assignment = 0; assignment < assignments; assignment++) {
            double[] overflowBps =
                    Arrays.stream(targetBps).map(target -> -target).toArray();
            double errorBps = 0;
            for (int flow = 0, digits = assignment; flow < large; flow++, digits /= links.length) {
                overflowBps[digits % links.length] += rateBps(flow);
                errorBps += digits % links.length == choice[flow] ? 0 : FINE_SHARE * narrowestBps;
            }
            errorBps += Arrays.stream(overflowBps).map(bps -> Math.max(0, bps)).sum();
            if (errorBps < leastBps) {
                leastBps = errorBps;
                best = assignment;
            }
        }
        for (int flow = 0; flow < large; flow++, best /= links.length) {
            move(flow, best % links.length);
        }
    }

    /** Moves the one flow that best levels the fullest and the emptiest link, if any does. */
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
        for (int flow = 0; flow < choice.length; flow++) {
            if (choice[flow] == over && Math.abs(gapBps - rateBps(flow)) < leastErrorBps) {
                leastErrorBps = Math.abs(gapBps - rateBps(flow));
                leaving = flow;
            }
        }
        if (leaving != NOTHING) {
            move(leaving, under);
        }
        return leaving != NOTHING;
    }

    private void move(int flow, int index) {
        excessBps[choice[flow]] -= rateBps(flow);
        excessBps[index] += rateBps(flow);
        choice[flow] = index;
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
