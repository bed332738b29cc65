package org.pathwise.routing.mindelay;

/**
 * Estimates rates from counts too small to trust alone, by the empirical Bayes rule for Poisson counts.
 *
 * <p>Each rate is drawn toward a guess, as far as the counts agree with the guesses as a whole: fully where they differ
 * only by chance, and hardly at all where they tell another story.
 */
final class Shrinkage {
    /** The variance of a fading count, per unit: 1 while its window is young, and a half once it is old. */
    private static final double CHANCE = 0.85;

    private Shrinkage() {}

    /** The guesses give proportions only; their scale is taken from the counts. */
    static double[] rates(double[] counts, double[] seconds, double[] guesses) {
        double counted = 0;
        double guessed = 0;
        for (int i = 0; i < counts.length; i++) {
            counted += counts[i];
            guessed += guesses[i] * seconds[i];
        }
        double[] rates = new double[counts.length];
        if (counted <= 0 || guessed <= 0) {
            return rates;
        }
        double scale = counted / guessed;
        double beyondChance = 0;
        double squares = 0;
        for (int i = 0; i < counts.length; i++) {
            double expected = scale * guesses[i] * seconds[i];
            beyondChance += (counts[i] - expected) * (counts[i] - expected) - CHANCE * counts[i];
            squares += expected * expected;
        }
        double spread = Math.max(0, beyondChance / squares) / CHANCE;
        for (int i = 0; i < counts.length; i++) {
            double guess = scale * guesses[i];
            rates[i] = guess * (spread * counts[i] + 1) / (spread * guess * seconds[i] + 1);
        }
        return rates;
    }
}
