package org.pathwise.cli.results;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import org.pathwise.cli.scenario.Experiment;

/** Lays out summary.json. */
public final class Summary {
    /** Rises when a field of summary.json, or a column of the CSV files beside it, goes or changes its meaning. */
    public static final int FORMAT = 1;

    private Summary() {}

    public static String toJson(Results results) {
        Experiment experiment = results.experiment();
        ObjectNode root = Json.document(FORMAT)
                .put("engine", results.engine().name().toLowerCase(Locale.ROOT))
                .put("command", results.command())
                .put("scenario", experiment.name())
                .put("topology", experiment.topology().name())
                .put("durationSeconds", experiment.timing().durationSeconds())
                .put("warmupSeconds", experiment.timing().warmupSeconds());
        experiment.topology().assumptions().forEach(root.putArray("assumptions")::add);
        ArrayNode runs = root.putArray("runs");
        results.runs().forEach(run -> fill(runs.addObject(), run));
        return root.toPrettyString() + "\n";
    }

    private static void fill(ObjectNode json, Run run) {
        Interval steady = run.afterWarmup();
        json.put("mode", run.choice().mode()).put("label", run.label()).put("seed", run.seed());
        run.choice().parameters().forEach(json.putObject("parameters")::put);
        for (Metric metric : Metric.values()) {
            Json.put(json, metric.field(), metric.of(run, steady));
        }
        Json.put(json, "medianDelayMs", run.delays().medianMs());
        json.put("sent", steady.sent())
                .put("delivered", steady.delivered())
                .put("dropped", steady.dropped())
                .put("inFlight", steady.inFlight())
                .put("machineBound", run.machineBound());
        run.notes().forEach(json.putArray("notes")::add);
        ArrayNode groups = json.putArray("groups");
        run.groups().forEach(group -> fill(groups.addObject(), group));
    }

    private static void fill(ObjectNode json, GroupResult group) {
        json.put("group", group.group())
                .put("receivers", group.receivers())
                .put("expected", group.expected())
                .put("delivered", group.delivered())
                .put("duplicates", group.duplicates())
                .put("strays", group.strays());
        Json.put(json, "lossRatio", group.lossRatio());
        Json.put(json, "meanDelayMs", group.meanDelayMs());
        Json.put(json, "longestJoinMs", group.longestJoinMs());
        Json.put(json, "longestGapMs", group.longestGapMs());
    }
}
