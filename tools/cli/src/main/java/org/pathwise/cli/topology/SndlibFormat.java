package org.pathwise.cli.topology;

import org.pathwise.cli.input.Sndlib;
import org.pathwise.cli.input.TextFile;
import org.pathwise.cli.input.Tree;
import org.pathwise.cli.input.Units;

/** Reads the network of an SNDlib file. */
final class SndlibFormat {
    private SndlibFormat() {}

    static TopologyDraft read(TextFile file, Sndlib sndlib) {
        TopologyDraft draft = TopologyDraft.of(file);
        if (sndlib.links().isEmpty() && !sndlib.demands().isEmpty()) {
            throw file.error("this SNDlib file has demands but no links; give it as --demands");
        }
        for (Tree element : sndlib.nodes()) {
            NodeDraft node = draft.addNode(element.get("id"));
            element.child("coordinates")
                    .ifPresent(at -> node.at(at.get("x").number(), at.get("y").number()));
        }
        if (!sndlib.planar()) {
            draft.placeOnGlobe();
        }
        if (sndlib.unit().isEmpty()) {
            draft.assume("The file gives no unit: capacities are read as " + sndlib.bareUnit() + ".");
        }
        for (Tree link : sndlib.links()) {
            double rate = capacity(link.section("preInstalledModule"), sndlib);
            if (rate == 0) {
                rate = link.section("additionalModules").all("addModule").stream()
                        .mapToDouble(module -> capacity(module, sndlib))
                        .max()
                        .orElse(0);
                draft.assume("A link with no installed capacity has that of its largest module.");
            }
            draft.addCable(
                    draft.node(link.get("source")),
                    draft.node(link.get("target")),
                    new LinkProperties(rate > 0 ? rate : null, null, null, null));
        }
        return draft;
    }

    private static double capacity(Tree module, Sndlib sndlib) {
        return module.findAny("capacity")
                .map(value -> Units.bitsPerSecond(value, sndlib.bareUnit()))
                .orElse(0.0);
    }
}
