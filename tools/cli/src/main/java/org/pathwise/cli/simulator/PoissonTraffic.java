package org.pathwise.cli.simulator;

import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import org.pathwise.cli.demand.Demand;
import org.pathwise.cli.scenario.Phase;

/**
 * When the UDP demands send. Together they are one Poisson process, and each of its packets goes to a demand with the
 * chance of that demand's share, in O(1). A load that changes is thinned from its peak.
 */
final class PoissonTraffic {
    private final Iterator<Phase> phases;
    private final int packetBits;
    private final SplittableRandom random;
    private Phase phase;
    private Demand[] demands = new Demand[0];

    /** The rates of the demands up to and including each, in packets per second. */
    private double[] cumulative = new double[0];

    /** For each equal slice of the total rate, the first demand that reaches into it. */
    private int[] guide = new int[0];

    private double totalPerSecond;
    private double nextSeconds;
    private long nextNs;

    PoissonTraffic(List<Phase> phases, int packetBits, SplittableRandom random) {
        this.phases = phases.iterator();
        this.packetBits = packetBits;
        this.random = random;
        phase = this.phases.next();
        index();
        advance();
    }

    long nextNs() {
        return nextNs;
    }

    /** The demand that sends at {@link #nextNs}, which then moves on. */
    Demand take() {
        double share = random.nextDouble();
        int chosen = guide[(int) (share * guide.length)];
        while (chosen < demands.length - 1 && cumulative[chosen] <= share * totalPerSecond) {
            chosen++;
        }
        Demand demand = demands[chosen];
        advance();
        return demand;
    }

    private void advance() {
        while (true) {
            double peak = Math.max(phase.startFactor(), phase.endFactor());
            nextSeconds += random.nextExponential() / (peak * totalPerSecond);
            if (nextSeconds < phase.endSeconds()) {
                if (phase.startFactor() == phase.endFactor()
                        || random.nextDouble() * peak < phase.factorAt(nextSeconds)) {
                    nextNs = Clock.toNs(nextSeconds);
                    return;
                }
            } else if (phases.hasNext()) {
                phase = phases.next();
                nextSeconds = phase.startSeconds();
                index();
            } else {
                nextNs = Clock.NEVER;
                return;
            }
        }
    }

    private void index() {
        demands = phase.demands().flows().stream()
                .filter(demand -> !demand.isTcp() && demand.bitsPerSecond() > 0)
                .toArray(Demand[]::new);
        cumulative = new double[demands.length];
        totalPerSecond = 0;
        for (int i = 0; i < demands.length; i++) {
            totalPerSecond += demands[i].bitsPerSecond() / packetBits;
            cumulative[i] = totalPerSecond;
        }
        guide = new int[demands.length];
        int first = 0;
        for (int slice = 0; slice < guide.length; slice++) {
            while (cumulative[first] <= totalPerSecond * slice / guide.length) {
                first++;
            }
            guide[slice] = first;
        }
    }
}
