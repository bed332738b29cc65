package org.pathwise.cli.analysis;

import org.pathwise.cli.results.LinkActivity;
import org.pathwise.cli.scenario.ModeChoice;
import org.pathwise.routing.BuiltInModes;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.mindelay.Oracle;

/**
 * What a mode makes of steady traffic. The figures are means over the steps of the run's last quarter.
 *
 * @param maxUtilization of the link that is busiest at each step, so that flapping between two links hides nothing
 * @param settled whether no route changed in that time
 */
record Outcome(
        ModeChoice choice,
        double maxUtilization,
        double meanHops,
        double meanDelayMs,
        LinkActivity links,
        boolean settled) {
    /** A run ends early once no route has changed for this long. */
    private static final double QUIET_SECONDS = 5;

    private static final double FOREVER_SECONDS = 3600;

    /** Runs the app's control loop against the model. */
    static Outcome of(FlowModel model, ModeChoice choice, double seconds, long seed) {
        FlowModel.State state = model.start();
        if (choice.isOracle()) {
            state.install(Oracle.routes(state.snapshot(0, false), BuiltInModes.DEFAULTS, model.flows()));
            return steady(choice, state);
        }
        ControlLoop loop = new ControlLoop(choice.settings(), seed);
        double stepSeconds = loop.settings().get(ControlLoop.STEP_MS) / 1000.0;
        int steps = (int) Math.ceil(seconds / stepSeconds);
        int judged = (steps + 3) / 4;
        double[] links = new double[state.utilization().length];
        double peak = 0;
        double hops = 0;
        double delayMs = 0;
        int lastChange = 0;
        for (int step = 0; step < steps; step++) {
            double now = step * stepSeconds;
            if (!loop.step(state.snapshot(now, loop.needsFlowCounters()), now).isEmpty()) {
                state.install(loop.table());
                lastChange = step;
            } else if ((step - lastChange) * stepSeconds >= Math.max(QUIET_SECONDS, seconds / 4)) {
                return steady(choice, state);
            }
            state.advance(stepSeconds);
            if (step >= steps - judged) {
                double[] utilization = state.utilization();
                links = Vectors.between(links, utilization, 1.0 / (step - (steps - judged) + 1));
                peak += Vectors.max(utilization) / judged;
                hops += state.meanHops() / judged;
                delayMs += state.meanDelayMs() / judged;
            }
        }
        return new Outcome(
                choice, peak, hops, delayMs, LinkActivity.of(links), lastChange < Math.max(1, steps - judged));
    }

    private static Outcome steady(ModeChoice choice, FlowModel.State state) {
        state.advance(FOREVER_SECONDS);
        double[] links = state.utilization();
        return new Outcome(
                choice, Vectors.max(links), state.meanHops(), state.meanDelayMs(), LinkActivity.of(links), true);
    }

    int busiestLink() {
        int busiest = 0;
        for (int link = 1; link < links.linkCount(); link++) {
            busiest = links.utilization(link) > links.utilization(busiest) ? link : busiest;
        }
        return busiest;
    }
}
