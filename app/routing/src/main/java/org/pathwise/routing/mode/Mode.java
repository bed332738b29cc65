package org.pathwise.routing.mode;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.pathwise.routing.network.Network;

/** A routing algorithm, as users choose it by name. */
public interface Mode {
    /** Lower case, such as {@code q-routing}. */
    String name();

    /** One line for help texts. */
    String description();

    /** The parameters of this mode. Several modes may list the same one. */
    default List<Parameter<?>> parameters() {
        return List.of();
    }

    /** A planner that knows nothing yet. All its randomness comes from {@code random}. */
    Planner planner(Network network, SplittableRandom random);

    static Mode of(
            String name,
            String description,
            BiFunction<Network, SplittableRandom, Planner> planners,
            Parameter<?>... parameters) {
        return new Mode() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public String description() {
                return description;
            }

            @Override
            public List<Parameter<?>> parameters() {
                return List.of(parameters);
            }

            @Override
            public Planner planner(Network network, SplittableRandom random) {
                return planners.apply(network, random);
            }
        };
    }
}
