package org.pathwise.routing.table;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** One outgoing link, or several with whole weights that a switch applies by hashing each connection. */
public final class NextHops {
    /** The weights add up to at most this, so that a switch can hold them as equal buckets. */
    public static final int MAX_SLOTS = 32;

    public static final NextHops NONE = new NextHops(new int[0], new int[0]);

    private final int[] links;
    private final int[] weights;
    private final int slots;

    private NextHops(int[] links, int[] weights) {
        this.links = links;
        this.weights = weights;
        int sum = 0;
        for (int weight : weights) {
            sum += weight;
        }
        slots = sum;
    }

    public static NextHops of(int link) {
        return new NextHops(new int[] {link}, new int[] {1});
    }

    /** An even split over the first {@link #MAX_SLOTS} of these links. */
    public static NextHops even(int... links) {
        int[] sorted = Arrays.stream(links).sorted().limit(MAX_SLOTS).toArray();
        int[] weights = new int[sorted.length];
        Arrays.fill(weights, 1);
        return new NextHops(sorted, weights);
    }

    /** The nearest split in whole slots. A link whose share rounds to no slot is left out. */
    public static NextHops weighted(int[] links, double[] shares) {
        int[] won = new int[links.length];
        for (int slot = 0; slot < MAX_SLOTS; slot++) {
            int winner = 0;
            for (int i = 1; i < links.length; i++) {
                // Sainte-Laguë's rule, which favours neither large nor small shares.
                if (shares[i] / (2 * won[i] + 1) > shares[winner] / (2 * won[winner] + 1)) {
                    winner = i;
                }
            }
            won[winner]++;
        }
        int[] kept = IntStream.range(0, links.length)
                .filter(i -> won[i] > 0)
                .boxed()
                .sorted((a, b) -> Integer.compare(links[a], links[b]))
                .mapToInt(i -> i)
                .toArray();
        return kept.length == 1
                ? of(links[kept[0]])
                : new NextHops(
                        Arrays.stream(kept).map(i -> links[i]).toArray(),
                        Arrays.stream(kept).map(i -> won[i]).toArray());
    }

    /** How many links there are. */
    public int size() {
        return links.length;
    }

    public int link(int index) {
        return links[index];
    }

    /** At least 1. */
    public int weight(int index) {
        return weights[index];
    }

    /** The sum of the weights. */
    public int slots() {
        return slots;
    }

    public double share(int index) {
        return (double) weights[index] / slots;
    }

    /** The link that a connection with this hash takes. */
    public int pick(int hash) {
        int slot = Math.floorMod(hash, slots);
        int index = 0;
        while (slot >= weights[index]) {
            slot -= weights[index++];
        }
        return links[index];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NextHops
                && Arrays.equals(links, ((NextHops) other).links)
                && Arrays.equals(weights, ((NextHops) other).weights);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(links) + Arrays.hashCode(weights);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ", "[", "]");
        for (int i = 0; i < links.length; i++) {
            text.add(links[i] + "×" + weights[i]);
        }
        return text.toString();
    }
}
