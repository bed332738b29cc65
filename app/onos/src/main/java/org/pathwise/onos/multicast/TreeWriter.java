package org.pathwise.onos.multicast;

import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.onlab.packet.MacAddress;
import org.onosproject.net.ConnectPoint;
import org.pathwise.onos.fabric.Fabric;
import org.pathwise.onos.install.Installer;
import org.pathwise.routing.multicast.LabelledTree;

/**
 * Puts trees into the switches: all branches first, and only then the roots that send packets into them.
 *
 * <p>ONOS takes far longer over a group than over a rule. So a fork starts as a list of actions, and becomes a group in a
 * later step that has nothing else to write.
 */
final class TreeWriter {
    /** A multicast address that is locally administered. */
    private static final long LABEL_PREFIX = 0x0300_0000_0000L;

    private static final long LABEL_BITS = 0xff_ffff_ffffL;

    private final Installer installer;
    private final long firstLabel;

    /** What each stream's rules were made from. */
    private final Map<Stream, List<Object>> shapes = new HashMap<>();

    /** By stream and place. */
    private final Map<Stream, Map<Object, Copier>> copiers = new HashMap<>();

    private final Map<Object, Copier> ungrouped = new LinkedHashMap<>();

    private Fabric followed = Fabric.EMPTY;

    /** A random {@code firstLabel} keeps the trees apart from those that an earlier run left in the switches. */
    TreeWriter(Installer installer, long firstLabel) {
        this.installer = installer;
        this.firstLabel = firstLabel;
    }

    /** Returns when the switches have confirmed any changed trees, or been given up on. Groups are not waited for. */
    void write(Map<Stream, List<LabelledTree>> trees, SetMultimap<Stream, ConnectPoint> exits, Fabric fabric)
            throws InterruptedException {
        follow(fabric);
        Set<Stream> ended = Set.copyOf(Sets.difference(copiers.keySet(), trees.keySet()));
        shapes.keySet().removeAll(ended);
        ended.forEach(stream -> keepOnly(stream, List.of()));
        Map<Stream, Copier> roots = new HashMap<>();
        trees.forEach((stream, all) -> {
            if (!shape(all, exits.get(stream)).equals(shapes.get(stream))) {
                List<Copier> wanted = new ArrayList<>();
                for (LabelledTree one : all) {
                    MacAddress label = MacAddress.valueOf(LABEL_PREFIX | ((firstLabel + one.label()) & LABEL_BITS));
                    TreeRules rules = new TreeRules(stream, one.tree(), label, exits.get(stream), fabric);
                    wanted.addAll(rules.branches());
                    roots.putIfAbsent(stream, rules.root());
                }
                wanted.forEach(branch -> set(stream, branch));
                wanted.add(roots.get(stream));
                keepOnly(stream, wanted);
            }
        });
        if (roots.isEmpty() && ended.isEmpty()) {
            groupOneFork();
            return;
        }
        installer.commit();
        roots.forEach((stream, root) -> {
            set(stream, root);
            shapes.put(stream, shape(Objects.requireNonNull(trees.get(stream)), exits.get(stream)));
        });
        installer.commit();
    }

    private void set(Stream stream, Copier copier) {
        Copier old = copiers.computeIfAbsent(stream, key -> new HashMap<>()).put(copier.place(), copier);
        if (!copier.equals(old)) {
            installer.set(copier.place(), List.of(copier.direct()));
            ungrouped.remove(copier.place());
            if (copier.forks()) {
                ungrouped.put(copier.place(), copier);
            }
        }
    }

    private void keepOnly(Stream stream, List<Copier> wanted) {
        Map<Object, Copier> own = copiers.getOrDefault(stream, new HashMap<>());
        Set<Object> unwanted = new HashSet<>(own.keySet());
        wanted.forEach(copier -> unwanted.remove(copier.place()));
        for (Object place : unwanted) {
            own.remove(place);
            ungrouped.remove(place);
            installer.set(place, List.of());
        }
        if (own.isEmpty()) {
            copiers.remove(stream);
        }
    }

    /** One at a time, so that a join that comes meanwhile has little to wait for. */
    private void groupOneFork() {
        ungrouped.values().stream().findFirst().ifPresent(fork -> {
            ungrouped.remove(fork.place());
            installer.set(fork.place(), List.of(fork.grouped()));
        });
    }

    private void follow(Fabric fabric) throws InterruptedException {
        if (!fabric.equals(followed)) {
            for (int node = 0; node < fabric.network().nodeCount(); node++) {
                installer.setConnected(fabric.device(node), fabric.isAvailable(node));
                installer.set(fabric.device(node), List.of(TreeRules.catchingIgmp(fabric.device(node))));
            }
            followed = fabric;
            installer.commit();
        }
    }

    private static List<Object> shape(List<LabelledTree> trees, Set<ConnectPoint> exits) {
        List<Object> shape = new ArrayList<>(List.of(Set.copyOf(exits)));
        trees.forEach(
                one -> shape.add(List.of(one.label(), Ints.asList(one.tree().links()))));
        return shape;
    }
}
