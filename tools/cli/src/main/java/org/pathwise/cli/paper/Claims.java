package org.pathwise.cli.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.cli.results.Variant;
import org.pathwise.cli.scenario.Phase;
import org.pathwise.routing.learners.TdRouting;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.network.Network;
import org.pathwise.routing.network.ShortestPaths;

/** Judges the paper's claims by the runs. A claim about a mode that was not run is left out. */
final class Claims {
    /** How the words of the claims are read, for the report. */
    static final List<String> READINGS = List.of(
            "Close to a delay, or settled at it: within 15% of it from then on, stray points aside.",
            "Jammed: under 98% of the packets sent are delivered in the same stretch of time.",
            "Almost half the time: at most 0.6 of it.",
            "Minimum routes: within 3% of the mean shortest path.",
            "Sustained load: the load up to which the mean delay keeps under 13 u.t., twice an idle network's.",
            "Best value: within 5% of the least mean delay in its sweep, learning included.");

    private static final double CLOSE = 1.15;
    private static final double ALMOST_HALF = 0.6;
    private static final double MINIMUM_ROUTES = 1.03;
    private static final double SUSTAINED_DELAY = 13;
    private static final double BEST = 1.05;

    private static final String SHORTEST = "shortest-path";
    private static final String BELLMAN = "bellman-ford";
    private static final String Q = "q-routing";
    private static final String TD = "td";
    private static final List<String> LEARNERS = List.of(BELLMAN, Q, TD);

    private final List<Claim> claims = new ArrayList<>();

    private Claims() {}

    static List<Claim> judge(Trials trials) {
        Claims judged = new Claims();
        judged.low(trials.low());
        judged.high(trials.high());
        judged.varying(trials.varying());
        judged.ramp(trials.ramp());
        judged.rewire("Figure 10", "low", trials.rewireLow());
        judged.rewire("Figure 11", "high", trials.rewireHigh());
        List.of(TdRouting.LAMBDA, TdRouting.GAMMA, TdRouting.EXPLORATION)
                .forEach(parameter -> judged.best(parameter, trials.sweeps()));
        return List.copyOf(judged.claims);
    }

    private void low(Trial trial) {
        List<String> learners = run(trial, LEARNERS);
        if (!trial.has(SHORTEST) || learners.isEmpty()) {
            return;
        }
        double limit = CLOSE * Trial.delay(trial.steady(SHORTEST));
        add(
                "Figure 4",
                "Under low load, the learners end close to shortest path",
                learners.stream().allMatch(mode -> Trial.delay(trial.steady(mode)) <= limit),
                "delay: "
                        + figures(run(trial, List.of(SHORTEST, BELLMAN, Q, TD)), 2, m -> Trial.delay(trial.steady(m))));
        for (String rival : rivals(trial)) {
            add(
                    "Figure 4",
                    "Under low load, td learns faster than " + rival,
                    trial.settlesAt(TD, limit) < trial.settlesAt(rival, limit),
                    "close from: " + figures(List.of(TD, rival), 0, mode -> trial.settlesAt(mode, limit)));
        }
    }

    private void high(Trial trial) {
        Function<String, String> state =
                mode -> (trial.jams(mode) ? "jammed at " : "steady at ") + number(Trial.delay(trial.steady(mode)), 1);
        if (trial.has(SHORTEST)) {
            add(
                    "Figure 5",
                    "Under high load, shortest path jams",
                    trial.jams(SHORTEST),
                    each(List.of(SHORTEST), state));
        }
        List<String> learners = run(trial, LEARNERS);
        if (!learners.isEmpty()) {
            add(
                    "Figure 5",
                    "Under high load, the learners settle",
                    learners.stream().noneMatch(trial::jams),
                    each(learners, state));
        }
        ToDoubleFunction<String> settling = mode -> trial.jams(mode)
                ? Double.POSITIVE_INFINITY
                : trial.settlesAt(mode, CLOSE * Trial.delay(trial.steady(mode)));
        for (String rival : rivals(trial)) {
            double own = settling.applyAsDouble(TD);
            double other = settling.applyAsDouble(rival);
            add(
                    "Figure 5",
                    "Under high load, td settles in almost half the time of " + rival,
                    own < other && own <= ALMOST_HALF * other,
                    "settled from: " + figures(List.of(TD, rival), 0, settling));
        }
    }

    private void varying(Trial trial) {
        Phase high = trial.experiment().phases().get(1);
        double middle = (high.startSeconds() + high.endSeconds()) / 2;
        List<String> modes = run(trial, List.of(SHORTEST, BELLMAN, Q, TD));
        if (trial.has(SHORTEST) && modes.size() > 1) {
            List<String> jammed = modes.stream()
                    .filter(mode -> trial.jams(mode, middle, high.endSeconds()))
                    .toList();
            add(
                    "Figure 6",
                    "When the load jumps, only shortest path fails to adapt",
                    jammed.equals(List.of(SHORTEST)),
                    "jammed: " + (jammed.isEmpty() ? "none" : String.join(", ", jammed)));
        }
        double least = meanShortestPath(trial.experiment().topology().network());
        for (String mode : run(trial, List.of(TD, Q))) {
            double hops = trial.steady(mode).meanHops();
            boolean returns = mode.equals(TD);
            add(
                    "Figure 7",
                    "When the load falls, " + mode + (returns ? " returns" : " does not return") + " to minimum routes",
                    (hops <= MINIMUM_ROUTES * least) == returns,
                    "hops: " + number(hops, 3) + ", shortest " + number(least, 3));
        }
    }

    private void ramp(Trial trial) {
        ToDoubleFunction<String> load = mode -> trial.sustainedLoad(mode, SUSTAINED_DELAY);
        List<String> learners = run(trial, LEARNERS);
        if (trial.has(SHORTEST) && !learners.isEmpty()) {
            add(
                    "Figure 8",
                    "The learners sustain more load than shortest path",
                    learners.stream().allMatch(mode -> load.applyAsDouble(mode) > load.applyAsDouble(SHORTEST)),
                    "load: " + figures(run(trial, List.of(SHORTEST, BELLMAN, Q, TD)), 1, load));
        }
        if (trial.has(Q) && learners.size() > 1) {
            add(
                    "Figure 8",
                    "q-routing sustains the most load",
                    learners.stream()
                            .allMatch(mode -> mode.equals(Q) || load.applyAsDouble(mode) < load.applyAsDouble(Q)),
                    "load: " + figures(learners, 1, load));
        }
    }

    private void rewire(String figure, String load, Trial trial) {
        if (trial.has(TD) && trial.has(Q)) {
            ToDoubleFunction<String> delay = mode -> Trial.delay(trial.steady(mode));
            add(
                    figure,
                    "When a link moves under " + load + " load, td does better than q-routing",
                    delay.applyAsDouble(TD) < delay.applyAsDouble(Q),
                    "delay from the first move on: " + figures(List.of(TD, Q), 2, delay));
        }
    }

    /** The parameter's default is the paper's value. */
    private void best(Parameter<Double> parameter, Trial sweeps) {
        Sweep sweep = new Sweep(sweeps, parameter.name());
        List<Variant> tried = sweep.variants(TD);
        ToDoubleFunction<Variant> delay = variant -> Sweep.delay(variant).mean();
        Variant best = tried.stream().min(Comparator.comparingDouble(delay)).orElseThrow();
        Variant papers = tried.stream()
                .filter(variant -> sweep.value(variant) == parameter.defaultValue())
                .findFirst()
                .orElseThrow();
        add(
                "Section 4",
                "The best " + parameter.name() + " is " + Parameter.format(parameter.defaultValue()),
                delay.applyAsDouble(papers) <= BEST * delay.applyAsDouble(best),
                "delay: " + number(delay.applyAsDouble(papers), 2) + "; least " + number(delay.applyAsDouble(best), 2)
                        + ", at " + Parameter.format(sweep.value(best)));
    }

    private void add(String where, String statement, boolean reproduced, String evidence) {
        claims.add(new Claim(where, statement, reproduced, evidence));
    }

    private static double meanShortestPath(Network network) {
        int nodes = network.nodeCount();
        double[] ones =
                IntStream.range(0, network.linkCount()).mapToDouble(link -> 1).toArray();
        return IntStream.range(0, nodes)
                        .mapToObj(destination -> ShortestPaths.toward(destination, network, ones))
                        .flatMapToDouble(paths -> IntStream.range(0, nodes).mapToDouble(paths::distance))
                        .sum()
                / (nodes * (nodes - 1.0));
    }

    private static List<String> run(Trial trial, List<String> modes) {
        return modes.stream().filter(trial::has).toList();
    }

    private static List<String> rivals(Trial trial) {
        return trial.has(TD) ? run(trial, List.of(Q, BELLMAN)) : List.of();
    }

    private static String figures(List<String> modes, int decimals, ToDoubleFunction<String> figure) {
        return each(modes, mode -> number(figure.applyAsDouble(mode), decimals));
    }

    private static String each(List<String> modes, Function<String, String> text) {
        return modes.stream().map(mode -> mode + " " + text.apply(mode)).collect(Collectors.joining(", "));
    }

    private static String number(double value, int decimals) {
        return Double.isInfinite(value) ? "never" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
}
