package org.pathwise.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pathwise.cli.results.Estimate;
import org.pathwise.cli.results.Interval;
import org.pathwise.cli.results.Variant;

/**
 * A variant's runs, laid over each other in time.
 *
 * @param points for each stretch of time, what each seed that got so far saw in it
 */
public record Timeline(Variant variant, List<List<Interval>> points) {
    public static Timeline of(Variant variant, int mostPoints) {
        int longest = variant.runs().stream()
                .mapToInt(run -> run.intervals().size())
                .max()
                .orElse(0);
        int stride = 1 + (longest - 1) / mostPoints;
        List<List<Interval>> points = new ArrayList<>();
        for (int start = 0; start < longest; start += stride) {
            int from = start;
            points.add(variant.runs().stream()
                    .map(run -> run.intervals())
                    .filter(all -> from < all.size())
                    .map(all -> Interval.sum(all.subList(from, Math.min(all.size(), from + stride))))
                    .toList());
        }
        return new Timeline(variant, points);
    }

    /** The middle of each stretch. */
    public double[] seconds() {
        return points.stream()
                .mapToDouble(seeds -> seeds.get(0).startSeconds() + seeds.get(0).seconds() / 2)
                .toArray();
    }

    public List<Estimate> estimates(ToDoubleFunction<Interval> figure) {
        return points.stream()
                .map(seeds -> Estimate.of(seeds.stream().mapToDouble(figure).toArray()))
                .toList();
    }
}
