package org.pathwise.onos.inspect;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.telemetry.LinkReading;
import org.pathwise.routing.mode.Modes;
import org.pathwise.routing.network.Network;

/** Marks in the history each change of a setting, and each cable that fails or returns, whoever caused it. */
final class ChangeMarker {
    private final History history;
    private Map<String, String> settings = Map.of();
    private List<LinkReading> readings = List.of();

    ChangeMarker(History history) {
        this.history = history;
    }

    void compareSettings(Map<String, String> now) {
        now.forEach((name, value) -> {
            if (!settings.getOrDefault(name, value).equals(value)) {
                boolean mode = name.equals(Modes.MODE);
                history.mark(mode ? "mode" : "settings", mode ? value : name + " = " + value);
            }
        });
        settings = now;
    }

    void compareLinks(Fabric fabric, List<LinkReading> now, Supplier<Directory> names) {
        Network network = fabric.network();
        for (int link = 0; link < readings.size(); link++) {
            int reverse = network.reverse(link);
            boolean up = works(now, link, reverse);
            if (reverse < link && up != works(readings, link, reverse)) {
                Directory directory = names.get();
                String kind = up ? "up" : "down";
                String ends = directory.switchName(network.to(link)) + " - " + directory.switchName(network.from(link));
                history.mark(kind, ends + " " + kind);
            }
        }
        readings = now;
    }

    private static boolean works(List<LinkReading> links, int link, int reverse) {
        return links.get(link).state().up() && links.get(reverse).state().up();
    }
}
