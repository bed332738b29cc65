package org.pathwise.routing.ants;

import static org.pathwise.routing.network.Network.NO_LINK;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The pheromone of an ant colony system, and the three rules that use it.
 *
 * <p>Pheromone is counted in units of τ0, and τ0 is 1 / (100 × the best solution's length). The deposit 1 / length is
 * then always 100, so trails stay meaningful when costs change, and whatever their unit.
 */
public final class Colony {
    private static final double DEPOSIT = 100;

    private final double[] pheromone;
    private final SplittableRandom random;
    private int[] offered = new int[4];
    private double[] attraction = new double[4];
    private int offers;

    public Colony(int linkCount, SplittableRandom random) {
        this.random = random;
        pheromone = new double[linkCount];
        Arrays.fill(pheromone, 1);
    }

    /** From 1, where no ant has marked the link, to 100. */
    public double pheromone(int link) {
        return pheromone[link];
    }

    /** Puts a link before the ant that is about to {@link #step}, with its heuristic value η. */
    public void offer(int link, double visibility, AntRules rules) {
        if (offers == offered.length) {
            offered = Arrays.copyOf(offered, 2 * offers);
            attraction = Arrays.copyOf(attraction, 2 * offers);
        }
        offered[offers] = link;
        attraction[offers++] = pheromone[link] * (rules.beta == 1 ? visibility : Math.pow(visibility, rules.beta));
    }

    /**
     * The state transition rule (equation 1) and the local update (equation 2), over the links on offer.
     *
     * @return the link taken, or {@code NO_LINK} if none was offered
     */
    public int step(AntRules rules) {
        if (offers == 0) {
            return NO_LINK;
        }
        int link = offered[offers == 1 ? 0 : random.nextDouble() < rules.exploitation ? strongest() : drawn()];
        offers = 0;
        pheromone[link] += rules.localDecay * (1 - pheromone[link]);
        return link;
    }

    /** The global update (equation 3) among rival links, of which the best solution uses one, or {@code NO_LINK}. */
    public void reward(int[] rivals, int best, AntRules rules) {
        for (int link : rivals) {
            pheromone[link] += rules.globalDecay * ((link == best ? DEPOSIT : 1) - pheromone[link]);
        }
    }

    /** Ties are broken at random, or ants on unmarked ground of even cost would all go the same way. */
    private int strongest() {
        int best = 0;
        int ties = 1;
        for (int i = 1; i < offers; i++) {
            if (attraction[i] > attraction[best]) {
                best = i;
                ties = 1;
            } else if (attraction[i] == attraction[best] && random.nextInt(++ties) == 0) {
                best = i;
            }
        }
        return best;
    }

    private int drawn() {
        double total = 0;
        for (int i = 0; i < offers; i++) {
            total += attraction[i];
        }
        double left = random.nextDouble() * total;
        int chosen = 0;
        while (chosen < offers - 1 && left >= attraction[chosen]) {
            left -= attraction[chosen++];
        }
        return chosen;
    }
}
