package org.pathwise.routing.learn;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.pathwise.routing.mode.Mode;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Planner;
import org.pathwise.routing.network.Network;

/** A mode made of a {@link Learner}, which gets the virtual packets and the damping that all learners share. */
public class LearningMode implements Mode {
    private final String name;
    private final String description;
    private final BiFunction<Network, SplittableRandom, Learner> learners;
    private final List<Parameter<?>> parameters;

    public LearningMode(
            String name,
            String description,
            BiFunction<Network, SplittableRandom, Learner> learners,
            Parameter<?>... parameters) {
        this.name = name;
        this.description = description;
        this.learners = learners;
        this.parameters = List.of(parameters);
    }

    /** A learner that knows nothing yet. All its randomness comes from {@code random}. */
    public final Learner learner(Network network, SplittableRandom random) {
        return learners.apply(network, random);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Parameter<?>> parameters() {
        return parameters;
    }

    @Override
    public final Planner planner(Network network, SplittableRandom random) {
        return new LearnerPlanner(network, learner(network, random));
    }
}
