package org.pathwise.onos.multicast;

import com.google.common.collect.SetMultimap;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Installer;
import org.pathwise.onos.install.Rule;
import org.pathwise.routing.multicast.LabelledTree;

/** Puts trees into the switches: all branches first, and only then the roots that send packets into them. */
final class TreeWriter {
    /** A multicast address that is locally administered. */
    private static final long LABEL_PREFIX = 0x0300_0000_0000L;

    private static final long LABEL_BITS = 0xff_ffff_ffffL;

    private enum Purpose {
        IGMP,
        ROOT,
        BRANCHES
    }

    private final Installer installer;
    private final long firstLabel;

    /** What each stream's rules were made from. */
    private final Map<Stream, List<Object>> written = new HashMap<>();

    private Fabric followed = Fabric.EMPTY;

    /** A random {@code firstLabel} keeps the trees apart from those that an earlier run left in the switches. */
    TreeWriter(Installer installer, long firstLabel) {
        this.installer = installer;
        this.firstLabel = firstLabel;
    }

    /** Returns when the switches have confirmed the rules, or been given up on. */
    void write(Map<Stream, List<LabelledTree>> trees, SetMultimap<Stream, ConnectPoint> exits, Fabric fabric)
            throws InterruptedException {
        follow(fabric);
        for (Stream stream : Set.copyOf(written.keySet())) {
            if (!trees.containsKey(stream)) {
                written.remove(stream);
                installer.set(List.of(Purpose.ROOT, stream), List.of());
                installer.set(List.of(Purpose.BRANCHES, stream), List.of());
            }
        }
        Map<Stream, Rule> roots = new HashMap<>();
        Map<Stream, List<Object>> shapes = new HashMap<>();
        trees.forEach((stream, all) -> {
            List<Object> shape = shape(all, exits.get(stream));
            if (!shape.equals(written.get(stream))) {
                List<Rule> branches = new ArrayList<>();
                for (LabelledTree one : all) {
                    MacAddress label = MacAddress.valueOf(LABEL_PREFIX | ((firstLabel + one.label()) & LABEL_BITS));
                    TreeRules rules = new TreeRules(stream, one.tree(), label, exits.get(stream), fabric);
                    branches.addAll(rules.branches());
                    roots.putIfAbsent(stream, rules.root());
                }
                installer.set(List.of(Purpose.BRANCHES, stream), branches);
                // Until its root is set too, the stream counts as there, but not as written.
                written.put(stream, List.of());
                shapes.put(stream, shape);
            }
        });
        installer.commit();
        roots.forEach((stream, root) -> installer.set(List.of(Purpose.ROOT, stream), List.of(root)));
        written.putAll(shapes);
        installer.commit();
    }

    private void follow(Fabric fabric) {
        if (!fabric.equals(followed)) {
            for (int node = 0; node < fabric.network().nodeCount(); node++) {
                installer.setConnected(fabric.device(node), fabric.isAvailable(node));
                installer.set(List.of(Purpose.IGMP, node), List.of(TreeRules.catchingIgmp(fabric.device(node))));
            }
            followed = fabric;
        }
    }

    private static List<Object> shape(List<LabelledTree> trees, Set<ConnectPoint> exits) {
        List<Object> shape = new ArrayList<>(List.of(Set.copyOf(exits)));
        trees.forEach(
                one -> shape.add(List.of(one.label(), Ints.asList(one.tree().links()))));
        return shape;
    }
}
