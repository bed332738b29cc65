package org.pathwise.onos.install;

import java.util.Collection;
import java.util.concurrent.Executor;
import org.onosproject.net.flow.FlowRule;

/** The exchange with one switch: a single batch under way, a pause after a refusal, and an end to waiting. */
final class Channel {
    private static final long FIRST_PAUSE_MS = 5;
    private static final long LONGEST_PAUSE_MS = 1000;

    /** A refused rule may have overtaken its group, so a switch gets this many tries before it counts as behind. */
    private static final int TRIES = 6;

    private static final long ABANDON_MS = 5000;

    final SwitchRules rules;
    private final Executor installerThread;
    private boolean connected;
    private boolean behind;
    private boolean answerDue;
    private long batchNumber;
    private long nextTryMs = Long.MIN_VALUE;
    private int refusals;

    Channel(SwitchRules rules, Executor installerThread) {
        this.rules = rules;
        this.installerThread = installerThread;
    }

    boolean isConnected() {
        return connected;
    }

    void setConnected(boolean now) {
        if (now && !connected) {
            rules.distrust();
            behind = false;
            refusals = 0;
            nextTryMs = Long.MIN_VALUE;
        }
        if (!now) {
            answerDue = false;
            batchNumber++;
        }
        connected = now;
    }

    /** Whether the switch has failed to confirm, and has not caught up since. Nobody waits for such a switch. */
    boolean isBehind() {
        return connected && behind;
    }

    void fallBehind() {
        behind = true;
    }

    boolean isAwaited() {
        return connected && !behind && !rules.inForce();
    }

    boolean isIdle() {
        return connected && !answerDue;
    }

    /** Sends what there is to send, unless an answer is due or the switch has just refused. */
    void advance(long nowMs) {
        if (!connected || nowMs < nextTryMs) {
            return;
        }
        SwitchRules.Batch batch = rules.nextBatch();
        answerDue = batch != null;
        long number = ++batchNumber;
        if (batch == null) {
            behind = false;
            return;
        }
        nextTryMs = nowMs + ABANDON_MS;
        batch.send(failures -> installerThread.execute(() -> {
            if (number == batchNumber) {
                answered(batch, failures, nowMs);
            }
        }));
    }

    private void answered(SwitchRules.Batch batch, Collection<FlowRule> failures, long sentMs) {
        batch.confirmAllBut(failures);
        answerDue = false;
        refusals = failures.isEmpty() ? 0 : refusals + 1;
        nextTryMs = refusals == 0
                ? Long.MIN_VALUE
                : sentMs + Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS << Math.min(refusals, 2 * TRIES));
        behind = refusals >= TRIES || (behind && !rules.inForce());
    }
}
