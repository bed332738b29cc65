package org.pathwise.cli.bench;

import java.math.BigDecimal;

/**
 * One measured value beside its target. A value that could not be measured is NaN, and misses any target.
 *
 * @param name with its unit
 */
record Figure(String name, double value, Bound bound, double target) {
    enum Bound {
        AT_MOST,
        AT_LEAST,
        /** Shown for context. */
        NONE,
        /** Kept in the JSON alone. */
        DETAIL
    }

    static Figure atMost(String name, double value, double target) {
        return new Figure(name, value, Bound.AT_MOST, target);
    }

    static Figure atLeast(String name, double value, double target) {
        return new Figure(name, value, Bound.AT_LEAST, target);
    }

    static Figure context(String name, double value) {
        return new Figure(name, value, Bound.NONE, Double.NaN);
    }

    static Figure detail(String name, double value) {
        return new Figure(name, value, Bound.DETAIL, Double.NaN);
    }

    boolean hasTarget() {
        return bound == Bound.AT_MOST || bound == Bound.AT_LEAST;
    }

    boolean isMet() {
        return bound == Bound.AT_MOST ? value <= target : value >= target;
    }

    String targetText() {
        if (!hasTarget()) {
            return "";
        }
        return (bound == Bound.AT_MOST ? "at most " : "at least ")
                + BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
    }
}
