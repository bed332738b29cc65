package org.pathwise.routing;

import java.util.ArrayList;
import java.util.List;
import org.pathwise.routing.ants.AntLearner;
import org.pathwise.routing.baseline.FewestHops;
import org.pathwise.routing.learn.Damping;
import org.pathwise.routing.learners.BellmanFord;
import org.pathwise.routing.learners.QRouting;
import org.pathwise.routing.learners.TdRouting;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.loop.LinkCostModel;
import org.pathwise.routing.mindelay.MinDelay;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.multicast.TreeMode;

/** The one place where a mode, or a parameter that belongs to no mode, is registered. */
public final class BuiltInModes {
    public static final Modes ALL = new Modes(
            List.of(
                    MinDelay.MODE,
                    FewestHops.SHORTEST_PATH,
                    FewestHops.ECMP,
                    BellmanFord.MODE,
                    QRouting.MODE,
                    TdRouting.MODE,
                    AntLearner.ACO,
                    AntLearner.ACO_NN,
                    ControlLoop.OFF),
            sharedParameters());

    public static final Settings DEFAULTS = Settings.defaults(ALL);

    private BuiltInModes() {}

    private static List<Parameter<?>> sharedParameters() {
        List<Parameter<?>> shared = new ArrayList<>();
        shared.add(ControlLoop.STEP_MS);
        shared.addAll(List.of(Damping.THRESHOLD, Damping.THRESHOLD_MS, Damping.MOVE_RATE));
        shared.addAll(LinkCostModel.PARAMETERS);
        shared.addAll(TreeMode.PARAMETERS);
        return shared;
    }
}
