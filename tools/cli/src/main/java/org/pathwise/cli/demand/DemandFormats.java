package org.pathwise.cli.demand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pathwise.cli.input.Columns;
import org.pathwise.cli.input.Csv;
import org.pathwise.cli.input.Repetita;
import org.pathwise.cli.input.Row;
import org.pathwise.cli.input.Sndlib;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;
import org.pathwise.cli.input.Xml;
import org.pathwise.cli.topology.Names;

/** Reads one file of demands: REPETITA, SNDlib, or CSV as a list of flows or as a matrix. */
final class DemandFormats {
    private static final String BARE_UNIT = "Mbit/s";
    private static final List<String> COLUMNS = List.of(Columns.FROM, Columns.TO, Columns.RATE, "time", "tcp");

    private final TextFile file;
    private final Names names;
    private final int hostCount;
    private final int packetBits;
    private final Set<String> assumptions;
    private final TreeMap<Double, List<Demand>> byStart = new TreeMap<>();

    DemandFormats(TextFile file, Names names, int hostCount, int packetBits, Set<String> assumptions) {
        this.file = file;
        this.names = names;
        this.hostCount = hostCount;
        this.packetBits = packetBits;
        this.assumptions = assumptions;
    }

    /** The file's matrices, by the second at which each begins. */
    Map<Double, List<Demand>> read() {
        switch (file.extension()) {
            case "demands" -> readRepetita();
            case "xml" -> readSndlib(Sndlib.fromXml(Xml.read(file)));
            case "csv", "tsv", "txt", "sndlib" -> {
                if (Sndlib.isNative(file)) {
                    readSndlib(Sndlib.fromNative(file));
                } else {
                    readTable(Csv.read(file));
                }
            }
            default -> throw file.error("the name of a file of demands ends in .csv, .tsv, .demands, .xml or .txt");
        }
        return byStart;
    }

    private void readRepetita() {
        for (Row row : Repetita.section(file, file.words(), "DEMANDS", "label src dest bw")) {
            add(
                    0,
                    Demand.udp(
                            names.host(row.get(1, "src")),
                            names.host(row.get(2, "dest")),
                            Units.bitsPerSecond(row.get(3, "bw"), "kbit/s")));
        }
        assumptions.add("REPETITA gives no units: demands are read as kbit/s.");
    }

    private void readSndlib(Sndlib sndlib) {
        for (Tree demand : sndlib.demands()) {
            Value rate = demand.get("demandValue");
            add(
                    0,
                    Demand.udp(
                            names.host(demand.get("source")),
                            names.host(demand.get("target")),
                            sndlib.unit().isPresent() ? Units.bitsPerSecond(rate, sndlib.bareUnit()) : rate(rate)));
        }
    }

    private void readTable(List<Row> table) {
        Optional<Columns> headed = Columns.byHeader(table, COLUMNS);
        // A title names no host and holds no number.
        List<Row> body = table.stream()
                .dropWhile(row -> IntStream.range(0, row.size())
                        .noneMatch(i -> isHost(row, i) || isNumber(row.cells().get(i))))
                .toList();
        if (headed.isPresent()) {
            readFlows(headed.get());
        } else if (body.isEmpty()) {
            throw table.get(0)
                    .location()
                    .error(
                            "expected the headings from, to and rate, or a matrix headed by this network's hosts or nodes");
        } else if (isBareMatrix(body)) {
            assumptions.add("The matrix has no headings: row i and column i are host i.");
            List<Integer> hosts = IntStream.range(0, hostCount).boxed().toList();
            hosts.forEach(host -> readMatrixRow(host, body.get(host), 0, hosts, ""));
        } else if (isMatrixHeader(body.get(0))) {
            readMatrix(body);
        } else {
            readFlows(Columns.byPosition(body, COLUMNS.subList(0, 3)));
        }
    }

    private boolean isHost(Row row, int index) {
        return row.find(index, "").filter(names::isHostOrNode).isPresent();
    }

    private static boolean isNumber(String cell) {
        return cell.matches("[\\d.,]+([eE][-+]?\\d+)?");
    }

    /** Three cells may instead be a flow from a mistyped host, whose last cell is a number among names. */
    private boolean isMatrixHeader(Row row) {
        if (!row.has(0) || row.size() != 3) {
            return !isHost(row, 0);
        }
        List<String> cells = row.cells();
        return !isHost(row, 0)
                && !isNumber(cells.get(0))
                && isHost(row, 2)
                && isNumber(cells.get(1)) == isNumber(cells.get(2));
    }

    private boolean isBareMatrix(List<Row> body) {
        boolean square = body.size() == hostCount
                && body.stream()
                        .allMatch(row ->
                                row.size() == hostCount && row.cells().stream().allMatch(DemandFormats::isNumber));
        if (square
                && hostCount == 3
                && body.stream()
                        .allMatch(row -> isHost(row, 0)
                                && isHost(row, 1)
                                && !row.startsWith(row.cells().get(1)))) {
            throw body.get(0)
                    .location()
                    .error(
                            "this could be three flows or a matrix; add the headings from, to and rate, or the hosts' names");
        }
        return square;
    }

    private void readFlows(Columns columns) {
        assumptions.addAll(columns.assumptions());
        for (Row row : columns.rows()) {
            int connections = columns.find(row, "tcp")
                    .map(count -> count.integer(0, DemandReader.MAX_CONNECTIONS))
                    .orElse(0);
            Optional<Value> rate = columns.quantity(row, Columns.RATE);
            if (rate.isEmpty() && connections == 0) {
                throw row.location().error("'rate' is missing");
            }
            add(
                    columns.quantity(row, "time")
                            .map(time -> Units.seconds(time, "s"))
                            .orElse(0.0),
                    new Demand(
                            names.host(columns.get(row, Columns.FROM)),
                            names.host(columns.get(row, Columns.TO)),
                            rate.map(this::rate).orElse(0.0),
                            connections));
        }
    }

    /** Rows send and columns receive. The corner may name the unit. */
    private void readMatrix(List<Row> body) {
        Row header = body.get(0);
        String unit = header.find(0, "")
                .flatMap(corner -> Units.rateUnitIn(corner.text()))
                .orElse("");
        List<Integer> destinations = IntStream.range(1, header.size())
                .mapToObj(column -> names.host(header.get(column, "the heading")))
                .toList();
        for (Row row : body.subList(1, body.size())) {
            if (row.size() > header.size()) {
                throw row.location().error(row.size() + " cells, but only " + header.size() + " columns");
            }
            readMatrixRow(names.host(row.get(0, "the row's name")), row, 1, destinations, unit);
        }
    }

    private void readMatrixRow(int source, Row row, int firstColumn, List<Integer> destinations, String unit) {
        for (int i = 0; i < destinations.size(); i++) {
            int destination = destinations.get(i);
            row.find(firstColumn + i, "rate")
                    .flatMap(cell -> Columns.quantity(cell, unit))
                    .ifPresent(cell -> add(0, Demand.udp(source, destination, rate(cell))));
        }
    }

    private double rate(Value value) {
        double rate = Units.trafficRate(value, BARE_UNIT, packetBits);
        if (rate > 0 && Units.unitOf(value).isEmpty()) {
            assumptions.add("Demands without a unit are read as " + BARE_UNIT + ".");
        }
        return rate;
    }

    private void add(double startSeconds, Demand demand) {
        byStart.computeIfAbsent(startSeconds, start -> new ArrayList<>()).add(demand);
    }
}
