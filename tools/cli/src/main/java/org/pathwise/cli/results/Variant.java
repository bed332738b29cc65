package org.pathwise.cli.results;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The runs of one mode with one set of parameters: one for each seed. */
public record Variant(String label, List<Run> runs) {
    public Variant {
        runs = List.copyOf(runs);
    }

    /** Groups runs by their label, in the order of first appearance. */
    public static List<Variant> of(List<Run> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(Run::label, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new Variant(entry.getKey(), entry.getValue()))
                .toList();
    }

    public String mode() {
        return runs.get(0).choice().mode();
    }

    public Estimate estimate(Metric metric) {
        return Estimate.of(runs.stream().mapToDouble(metric::of).toArray());
    }

    /** Each link's utilisation after the warm-up, as a mean over the seeds. */
    public LinkActivity links() {
        double[] weights = new double[runs.size()];
        Arrays.fill(weights, 1);
        return LinkActivity.mean(
                runs.stream().map(run -> run.afterWarmup().links()).toList(), weights);
    }
}
