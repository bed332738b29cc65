package org.pathwise.cli.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Sets the modes of an experiment side by side. */
public final class Comparison {
    private Comparison() {}

    /** A row for each variant, and a column for each figure that was measured. */
    public static Table modes(List<Run> runs) {
        List<Variant> variants = Variant.of(runs);
        List<Metric> measured = Arrays.stream(Metric.values())
                .filter(metric -> runs.stream().anyMatch(run -> !Double.isNaN(metric.of(run))))
                .toList();
        return new Table(
                Stream.concat(Stream.of("Mode"), measured.stream().map(Metric::heading))
                        .toList(),
                variants.stream()
                        .map(variant -> Stream.concat(
                                        Stream.of(variant.label()),
                                        measured.stream().map(metric -> metric.show(variant.estimate(metric))))
                                .toList())
                        .toList());
    }

    /** A row for each variant and multicast group. */
    public static Table groups(List<Run> runs) {
        List<List<String>> rows = new ArrayList<>();
        for (Variant variant : Variant.of(runs)) {
            List<GroupResult> all = variant.runs().stream()
                    .flatMap(run -> run.groups().stream())
                    .toList();
            for (String name : all.stream().map(GroupResult::group).distinct().toList()) {
                List<GroupResult> seeds =
                        all.stream().filter(group -> group.group().equals(name)).toList();
                rows.add(List.of(
                        variant.label(),
                        name,
                        Metric.LOSS.show(estimate(seeds, GroupResult::lossRatio)),
                        Metric.MEAN_DELAY.show(estimate(seeds, GroupResult::meanDelayMs)),
                        estimate(seeds, GroupResult::duplicates).format(0),
                        estimate(seeds, GroupResult::strays).format(0),
                        estimate(seeds, GroupResult::longestJoinMs).format(0),
                        Metric.LONGEST_GAP.show(estimate(seeds, GroupResult::longestGapMs))));
            }
        }
        return new Table(
                List.of(
                        "Mode",
                        "Group",
                        Metric.LOSS.heading(),
                        Metric.MEAN_DELAY.heading(),
                        "Duplicates",
                        "Strays",
                        "Longest join (ms)",
                        Metric.LONGEST_GAP.heading()),
                rows);
    }

    /** What a reader must know before trusting the figures, each with the run it concerns. */
    public static List<String> notes(List<Run> runs) {
        return runs.stream()
                .flatMap(run -> run.notes().stream().map(note -> run.label() + ", seed " + run.seed() + ": " + note))
                .toList();
    }

    /** The tables and notes, for the terminal. */
    public static String toText(List<Run> runs) {
        StringBuilder text = new StringBuilder(modes(runs).toText());
        Table groups = groups(runs);
        if (!groups.rows().isEmpty()) {
            text.append('\n').append(groups.toText());
        }
        notes(runs).forEach(note -> text.append("Note: ").append(note).append('\n'));
        return text.toString();
    }

    private static Estimate estimate(List<GroupResult> seeds, ToDoubleFunction<GroupResult> figure) {
        return Estimate.of(seeds.stream().mapToDouble(figure).toArray());
    }
}
