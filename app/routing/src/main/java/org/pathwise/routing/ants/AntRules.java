package org.pathwise.routing.ants;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pathwise.routing.mode.Parameter;

/** The constants of the ant colony system, for paths and trees alike. */
public final class AntRules {
    public static final Parameter<Double> BETA =
            Parameter.number("antBeta", 1, 0, 10, "How much ants prefer cheap links to marked ones (β)");
    public static final Parameter<Double> EXPLOITATION = Parameter.number(
            "antExploitation", 0.9, 0, 1, "The share of steps on which an ant takes the most attractive link (q0)");
    public static final Parameter<Double> LOCAL_DECAY = Parameter.number(
            "antLocalDecay", 0.5, 0, 1, "The share of a link's added pheromone that a passing ant wears off (ρ)");
    public static final Parameter<Double> GLOBAL_DECAY = Parameter.number(
            "antGlobalDecay", 0.2, 0.001, 1, "The share of the pheromone that the global update replaces (α)");

    public static final List<Parameter<?>> PARAMETERS = List.of(BETA, EXPLOITATION, LOCAL_DECAY, GLOBAL_DECAY);

    static final AntRules DEFAULTS = new AntRules(Parameter::defaultValue);

    final double beta;
    final double exploitation;
    final double localDecay;
    final double globalDecay;

    /** Takes each constant from {@code values}, such as {@code settings::get}. */
    public AntRules(ToDoubleFunction<Parameter<Double>> values) {
        beta = values.applyAsDouble(BETA);
        exploitation = values.applyAsDouble(EXPLOITATION);
        localDecay = values.applyAsDouble(LOCAL_DECAY);
        globalDecay = values.applyAsDouble(GLOBAL_DECAY);
    }
}
