package org.pathwise.cli.scenario;

import java.util.ArrayList;
import java.util.List;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;
import org.pathwise.cli.input.Value;

/** Reads a load, or a list of loads over time. */
final class LoadReader {
    private static final Load FOR_PATTERNS = new Load(0.75, Load.Measure.SHARE_OF_CEILING);
    private static final Load OWN_RATES = new Load(1, Load.Measure.MULTIPLE);

    /** A larger plain number is a percentage or a packet rate that has lost its unit. */
    private static final int MAX_SHARE = 5;

    private LoadReader() {}

    static List<LoadPoint> unstated(boolean demandsHaveRates) {
        return List.of(new LoadPoint(0, demandsHaveRates ? OWN_RATES : FOR_PATTERNS, false));
    }

    static List<LoadPoint> read(Tree given, int packetBits) {
        List<Tree> items = given.items();
        if (items.isEmpty()) {
            throw given.error("'load' has no value");
        }
        if (items.size() == 1 && items.get(0).kind() == Tree.Kind.SCALAR) {
            return List.of(new LoadPoint(0, load(items.get(0).value(), packetBits), false));
        }
        List<LoadPoint> points = new ArrayList<>();
        for (Tree item : items) {
            if (item.kind() != Tree.Kind.MAP) {
                throw item.error("each load in a list has a time, as in {at: 10s, load: 0.9}");
            }
            Value time = item.allow("at", "load", "ramp").get("at");
            double at = Units.seconds(time, "s");
            if (points.isEmpty() ? at != 0 : at <= points.get(points.size() - 1).atSeconds()) {
                throw time.error(
                        points.isEmpty() ? "must be 0 for the first load" : "must be after the time before it");
            }
            points.add(new LoadPoint(
                    at,
                    load(item.get("load"), packetBits),
                    item.find("ramp").filter(Value::isTrue).isPresent()));
        }
        return points;
    }

    private static Load load(Value value, int packetBits) {
        String unit = Units.unitOf(value);
        if (unit.equalsIgnoreCase("x")) {
            Value multiple = value.part(
                    value.label(), value.text().substring(0, value.text().length() - 1));
            return new Load(multiple.number(0, 1e12), Load.Measure.MULTIPLE);
        }
        if (!unit.isEmpty() && !unit.equals("%")) {
            return new Load(Units.trafficRate(value, "", packetBits), Load.Measure.BITS_PER_SECOND);
        }
        double share = Units.share(value, "");
        if (share > MAX_SHARE) {
            throw value.error("is more than " + MAX_SHARE
                    + " times the ceiling; write a share (0.75 or 75%) or a rate (6Mbit/s or 12pps)");
        }
        return new Load(share, Load.Measure.SHARE_OF_CEILING);
    }
}
