package org.pathwise.cli.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pathwise.cli.topology.Link;
import org.pathwise.cli.topology.Topology;

/** Writes the data of an experiment: summary.json, series.csv and links.csv. */
public final class ResultFiles {
    private ResultFiles() {}

    public static void write(Results results, OutputFolder folder) throws IOException {
        Files.writeString(folder.file("summary.json"), Summary.toJson(results));
        writeSeries(results, folder.file("series.csv"));
        writeLinks(results, folder.file("links.csv"));
    }

    private static void writeSeries(Results results, Path file) throws IOException {
        try (CsvFile csv = new CsvFile(
                file,
                "mode",
                "label",
                "seed",
                "startSeconds",
                "endSeconds",
                "sent",
                "delivered",
                "dropped",
                "inFlight",
                "lossRatio",
                "meanDelayMs",
                "meanHops",
                "ruleChanges",
                "maxUtilization")) {
            for (Run run : results.runs()) {
                for (Interval interval : run.intervals()) {
                    csv.row(
                            run.choice().mode(),
                            run.label(),
                            run.seed(),
                            interval.startSeconds(),
                            interval.endSeconds(),
                            interval.sent(),
                            interval.delivered(),
                            interval.dropped(),
                            interval.inFlight(),
                            interval.lossRatio(),
                            interval.meanDelayMs(),
                            interval.meanHops(),
                            interval.ruleChanges(),
                            interval.links().maxUtilization());
                }
            }
        }
    }

    private static void writeLinks(Results results, Path file) throws IOException {
        Topology topology = results.experiment().topology();
        try (CsvFile csv = new CsvFile(file, "label", "seed", "startSeconds", "link", "from", "to", "utilization")) {
            for (Run run : results.runs()) {
                for (Interval interval : run.intervals()) {
                    for (int number = 0; number < interval.links().linkCount(); number++) {
                        Link link = topology.links().get(number);
                        csv.row(
                                run.label(),
                                run.seed(),
                                interval.startSeconds(),
                                number,
                                topology.nodes().get(link.from()).name(),
                                topology.nodes().get(link.to()).name(),
                                Math.rint(interval.links().utilization(number) * 1e4) / 1e4);
                    }
                }
            }
        }
    }
}
