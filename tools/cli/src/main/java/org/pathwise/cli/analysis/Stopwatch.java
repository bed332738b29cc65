package org.pathwise.cli.analysis;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import org.pathwise.routing.loop.ControlLoop;
import org.pathwise.routing.network.Snapshot;

/** Times work by the processor time of the calling thread, which other programs disturb less than the wall clock. */
final class Stopwatch {
    private Stopwatch() {}

    static double ms(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }

    /** Takes one control step in a model, and gives the loop's own time. */
    static double stepMs(ControlLoop loop, FlowModel.State state, int step) {
        double seconds = loop.settings().get(ControlLoop.STEP_MS) / 1000.0;
        Snapshot snapshot = state.snapshot(step * seconds, loop.needsFlowCounters());
        double ms = ms(() -> loop.step(snapshot, step * seconds));
        state.install(loop.table());
        state.advance(seconds);
        return ms;
    }

    static double median(double... samples) {
        return Arrays.stream(samples)
                .sorted()
                .skip(samples.length / 2)
                .findFirst()
                .orElse(Double.NaN);
    }

    static String show(double number) {
        return String.format(Locale.ROOT, number < 100 ? "%.1f" : "%.0f", number);
    }
}
