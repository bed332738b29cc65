package org.pathwise.onos.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;
import org.pathwise.onos.telemetry.TrafficTotals;

/** The last ten minutes of the whole network, and what happened in them. Any thread may call. */
final class History {
    static final long SAMPLE_MS = 500;
    private static final int SAMPLES = 1200;
    private static final int MARKS = 200;

    private final Queue<Sample> samples = EvictingQueue.create(SAMPLES);
    private final Queue<Mark> marks = EvictingQueue.create(MARKS);
    private long lastTimeMs;
    private long lastRouteChanges;

    synchronized void sample(long nowMs, TrafficTotals traffic, long routeChanges) {
        // A caller that resumes from the last time it saw must miss nothing, even if the wall clock is set back.
        long timeMs = nowMs > lastTimeMs ? nowMs : lastTimeMs + SAMPLE_MS;
        double changesPerSecond =
                samples.isEmpty() ? 0 : (routeChanges - lastRouteChanges) * 1e3 / (timeMs - lastTimeMs);
        samples.add(new Sample(timeMs, traffic, changesPerSecond));
        marks.stream().filter(mark -> mark.timeMs == Mark.PENDING).forEach(mark -> mark.timeMs = timeMs);
        lastTimeMs = timeMs;
        lastRouteChanges = routeChanges;
    }

    /** A mark takes the time of the next sample and appears with it, so that polling yields it exactly once. */
    synchronized void mark(String kind, String text) {
        marks.add(new Mark(kind, text));
    }

    synchronized ObjectNode after(long sinceMs) {
        List<Sample> newer =
                samples.stream().filter(sample -> sample.timeMs > sinceMs).collect(Collectors.toList());
        List<Mark> newerMarks =
                marks.stream().filter(mark -> mark.timeMs > sinceMs).collect(Collectors.toList());
        ObjectNode answer = Json.object();
        answer.set("timeMs", Json.array(newer, sample -> Json.number((double) sample.timeMs)));
        answer.set("delayMs", Json.array(newer, sample -> Json.number(sample.traffic.meanDelayMs())));
        answer.set("lossRatio", Json.array(newer, sample -> Json.number(sample.traffic.lossRatio())));
        answer.set("throughputBps", Json.array(newer, sample -> Json.number(Math.rint(sample.traffic.deliveredBps()))));
        answer.set("routeChangesPerSecond", Json.array(newer, sample -> Json.number(sample.changesPerSecond)));
        answer.set(
                "marks",
                Json.array(
                        newerMarks,
                        mark -> Json.object()
                                .put("timeMs", mark.timeMs)
                                .put("kind", mark.kind)
                                .put("text", mark.text)));
        return answer;
    }

    private static final class Sample {
        private final long timeMs;
        private final TrafficTotals traffic;
        private final double changesPerSecond;

        Sample(long timeMs, TrafficTotals traffic, double changesPerSecond) {
            this.timeMs = timeMs;
            this.traffic = traffic;
            this.changesPerSecond = changesPerSecond;
        }
    }

    private static final class Mark {
        private static final long PENDING = Long.MIN_VALUE;

        private final String kind;
        private final String text;
        private long timeMs = PENDING;

        Mark(String kind, String text) {
            this.kind = kind;
            this.text = text;
        }
    }
}
