package org.pathwise.routing.mindelay;

import java.util.Arrays;
import org.pathwise.routing.network.Network;

/**
 * Gallager's minimum-delay routing, for traffic that can be divided at will.
 *
 * <p>Total delay is least when, toward each destination, all paths in use have the same marginal delay and no other path
 * has less. A sweep backs each node's values up from its neighbours', and shifts traffic from its dearest path to its
 * cheapest until the two are level. It costs O(links) for one destination.
 */
final class MarginalDescent {
    /** Less than this is what rounding left behind. */
    private static final double TRACE_BPS = 1e-6;

    private static final int LEVELLING_STEPS = 12;

    private final Network network;
    private final DelayModel model;
    private final double toleranceMs;
    private final double[] loadBps;
    private final double[] marginalMs;
    private final double[] cheapestMs;
    private final double[] dearestMs;
    private final int[] cheapestLink;
    private final int[] dearestLink;
    private final int[] relieved;
    private final int[] burdened;
    private int relievedCount;
    private int burdenedCount;

    /**
     * Whether the last sweep emptied a path that is still far dearer than its rival. Its nodes can then become next hops
     * of those they used to send to, so a sweep that saved next to nothing may open a detour for the next one.
     */
    private boolean fled;

    /**
     * @param loadBps the total on each link, of the bushes and of anything else
     * @param toleranceMs paths whose marginal delays differ by less count as level
     */
    MarginalDescent(Network network, DelayModel model, double[] loadBps, double toleranceMs) {
        this.network = network;
        this.model = model;
        this.toleranceMs = toleranceMs;
        this.loadBps = loadBps.clone();
        marginalMs = new double[loadBps.length];
        Arrays.setAll(marginalMs, link -> model.marginalMs(link, loadBps[link]));
        int nodes = network.nodeCount();
        cheapestMs = new double[nodes];
        dearestMs = new double[nodes];
        cheapestLink = new int[nodes];
        dearestLink = new int[nodes];
        relieved = new int[nodes];
        burdened = new int[nodes];
    }

    double[] loadBps() {
        return loadBps;
    }

    double cost() {
        return model.cost(loadBps);
    }

    /** Adds load that belongs to no bush. */
    void addLoad(int link, double moreBps) {
        loadBps[link] += moreBps;
        marginalMs[link] = model.marginalMs(link, loadBps[link]);
    }

    /** The cheapest next hop within the bush that was swept last. */
    int cheapestLink(int node) {
        return cheapestLink[node];
    }

    /** Sweeps over all bushes until a round saves less than a share of the cost, or the rounds are used up. */
    void descend(Bush[] bushes, int rounds, double leastSavingShare) {
        double cost = cost();
        for (int round = 0; round < rounds; round++) {
            int spareSweeps = bushes.length;
            for (Bush bush : bushes) {
                sweep(bush);
                while (fled && spareSweeps-- > 0) {
                    sweep(bush);
                }
            }
            double before = cost;
            cost = cost();
            if (spareSweeps >= 0 && before - cost <= leastSavingShare * cost) {
                return;
            }
        }
    }

    /** Says whether anything changed. */
    boolean sweep(Bush bush) {
        fled = false;
        backUp(bush);
        // Traffic flows from dearer nodes to cheaper ones, so this order admits it, and any shortcut too.
        boolean changed = bush.sortBy(dearestMs);
        if (changed) {
            backUp(bush);
        }
        for (int place = bush.order.length - 1; place > 0; place--) {
            int node = bush.order[place];
            if (cheapestLink[node] != dearestLink[node] && dearestMs[node] - cheapestMs[node] > toleranceMs) {
                changed |= level(bush, node);
            }
        }
        return changed;
    }

    /** Puts other traffic in the place of a bush's. Its order is then of no more use. */
    void replace(Bush bush, double[] flowBps) {
        for (int link = 0; link < flowBps.length; link++) {
            if (flowBps[link] != bush.flowBps[link]) {
                add(bush, link, flowBps[link] - bush.flowBps[link]);
            }
        }
    }

    /** What {@link #replace} would add to the cost. */
    double costOfReplacing(Bush bush, double[] flowBps) {
        double change = 0;
        for (int link = 0; link < flowBps.length; link++) {
            double moreBps = flowBps[link] - bush.flowBps[link];
            if (moreBps != 0) {
                change += model.cost(link, loadBps[link] + moreBps) - model.cost(link, loadBps[link]);
            }
        }
        return change;
    }

    private void backUp(Bush bush) {
        cheapestMs[bush.destination()] = 0;
        dearestMs[bush.destination()] = 0;
        for (int place = 1; place < bush.order.length; place++) {
            int node = bush.order[place];
            double cheapest = Double.POSITIVE_INFINITY;
            double dearest = 0;
            for (int link : network.outLinks(node)) {
                int next = network.to(link);
                if (bush.rank[next] < place) {
                    if (marginalMs[link] + cheapestMs[next] < cheapest) {
                        cheapest = marginalMs[link] + cheapestMs[next];
                        cheapestLink[node] = link;
                    }
                    if (bush.flowBps[link] > TRACE_BPS && marginalMs[link] + dearestMs[next] > dearest) {
                        dearest = marginalMs[link] + dearestMs[next];
                        dearestLink[node] = link;
                    }
                }
            }
            if (dearest == 0) {
                dearestLink[node] = cheapestLink[node];
                dearest = marginalMs[cheapestLink[node]] + dearestMs[network.to(cheapestLink[node])];
            }
            cheapestMs[node] = cheapest;
            dearestMs[node] = dearest;
        }
    }

    /** Shifts traffic between a node's dearest and cheapest paths, up to where they meet again. */
    private boolean level(Bush bush, int node) {
        relievedCount = 0;
        burdenedCount = 0;
        double movableBps = Double.POSITIVE_INFINITY;
        int dear = node;
        int cheap = node;
        do {
            if (bush.rank[dear] >= bush.rank[cheap]) {
                relieved[relievedCount++] = dearestLink[dear];
                movableBps = Math.min(movableBps, bush.flowBps[dearestLink[dear]]);
                dear = network.to(dearestLink[dear]);
            } else {
                burdened[burdenedCount++] = cheapestLink[cheap];
                cheap = network.to(cheapestLink[cheap]);
            }
        } while (dear != cheap);
        double gapMs = gapMs(0);
        if (movableBps <= TRACE_BPS || gapMs <= toleranceMs) {
            return false;
        }
        double lastGapMs = gapMs(movableBps);
        fled |= lastGapMs > model.typicalHopMs();
        double shiftBps = lastGapMs >= 0 ? movableBps : levellingShiftBps(gapMs, movableBps);
        for (int i = 0; i < relievedCount; i++) {
            add(bush, relieved[i], -shiftBps);
        }
        for (int i = 0; i < burdenedCount; i++) {
            add(bush, burdened[i], shiftBps);
        }
        return true;
    }

    /** Newton's method, kept inside a bracket, since a step onto an idle link can overshoot its capacity by far. */
    private double levellingShiftBps(double firstGapMs, double movableBps) {
        double low = 0;
        double high = movableBps;
        double shift = 0;
        double gapMs = firstGapMs;
        for (int step = 0; step < LEVELLING_STEPS; step++) {
            shift += gapMs / slope(shift);
            if (!(shift > low && shift < high)) {
                shift = (low + high) / 2;
            }
            gapMs = gapMs(shift);
            if (Math.abs(gapMs) <= Math.max(toleranceMs / 2, firstGapMs / 20)) {
                return shift;
            }
            low = gapMs > 0 ? shift : low;
            high = gapMs > 0 ? high : shift;
        }
        return low;
    }

    private double gapMs(double shiftBps) {
        double gap = 0;
        for (int i = 0; i < relievedCount; i++) {
            gap += model.marginalMs(relieved[i], loadBps[relieved[i]] - shiftBps);
        }
        for (int i = 0; i < burdenedCount; i++) {
            gap -= model.marginalMs(burdened[i], loadBps[burdened[i]] + shiftBps);
        }
        return gap;
    }

    private double slope(double shiftBps) {
        double slope = 0;
        for (int i = 0; i < relievedCount; i++) {
            slope += model.curvature(relieved[i], loadBps[relieved[i]] - shiftBps);
        }
        for (int i = 0; i < burdenedCount; i++) {
            slope += model.curvature(burdened[i], loadBps[burdened[i]] + shiftBps);
        }
        return slope;
    }

    private void add(Bush bush, int link, double moreBps) {
        bush.flowBps[link] += moreBps;
        addLoad(link, moreBps);
    }
}
