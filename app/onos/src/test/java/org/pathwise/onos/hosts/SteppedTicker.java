package org.pathwise.onos.hosts;

import com.google.common.base.Ticker;

final class SteppedTicker extends Ticker {
    long ms;

    @Override
    public long read() {
        return ms * 1_000_000;
    }
}
