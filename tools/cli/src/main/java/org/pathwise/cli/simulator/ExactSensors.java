package org.pathwise.cli.simulator;

import java.util.Arrays;
import org.pathwise.routing.network.LinkState;

/** The truth, at no cost: what a mode that is no learner gets in a run where learners see the truth too. */
final class ExactSensors implements Sensors {
    private final Clock clock;
    private final Wire[] wires;
    private final long[] lastBits;
    private long lastNs = -Clock.NEVER;

    ExactSensors(Clock clock, Fabric fabric) {
        this.clock = clock;
        wires = fabric.wires;
        lastBits = new long[wires.length];
    }

    @Override
    public LinkState[] states() {
        double seconds = Math.max(1, clock.nowNs() - lastNs) / 1e9;
        lastNs = clock.nowNs();
        LinkState[] states = new LinkState[wires.length];
        Arrays.setAll(states, link -> {
            Wire wire = wires[link];
            double rateBps = (wire.sentBits - lastBits[link]) / seconds;
            lastBits[link] = wire.sentBits;
            return wire.up
                    ? LinkState.idle(wire.bitsPerSecond(), wire.latencyNs / 1e6)
                            .loaded(rateBps, wire.port.waitNs(lastNs) / 1e6, wire.lossRatio)
                    : LinkState.DOWN;
        });
        return states;
    }

    @Override
    public void reported(int link, boolean up) {
        // The wire itself says so.
    }
}
