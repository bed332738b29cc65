package org.pathwise.onos.pipeline;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathwise.onos.install.Installer;

/**
 * Changes detours in an order in which no tagged packet meets a switch that does not know its tag.
 *
 * <p>A detour stays until there is another. It may only seem broken, because the controller has lost a switch on it.
 */
final class DetourWriter {
    private static final int[] NO_PATH = new int[0];

    private final Installer installer;
    private final Map<Integer, int[]> paths = new HashMap<>();
    private final Set<Integer> unwritten = new HashSet<>();

    DetourWriter(Installer installer) {
        this.installer = installer;
    }

    /** The detour that next hops over this link should fall back on, or none. */
    int[] path(int link) {
        return paths.getOrDefault(link, NO_PATH);
    }

    /** Gives the links without a detour theirs. Its rules follow the routes: an earlier run may be using the tag. */
    void admitNew(Plan plan) {
        for (int link : differing(plan)) {
            if (paths.putIfAbsent(link, DetourRules.path(plan.detours, link)) == null) {
                unwritten.add(link);
            }
        }
    }

    void write(Plan plan, RouteWriter routes) throws InterruptedException {
        Set<Integer> moving = differing(plan);
        if (!moving.isEmpty()) {
            paths.keySet().removeAll(moving);
            routes.followDetours(plan.fabric, moving);
            installer.commit();
            admitNew(plan);
        }
        unwritten.forEach(link ->
                installer.set(List.of(DetourWriter.class, link), DetourRules.along(link, path(link), plan.fabric)));
        installer.commit();
        routes.followDetours(plan.fabric, unwritten);
        unwritten.clear();
    }

    private Set<Integer> differing(Plan plan) {
        return IntStream.range(0, plan.fabric.network().linkCount())
                .filter(link -> {
                    int[] planned = DetourRules.path(plan.detours, link);
                    return planned.length > 0 && !Arrays.equals(planned, path(link));
                })
                .boxed()
                .collect(Collectors.toSet());
    }
}
