package org.pathwise.routing.table;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How one switch forwards toward one destination switch: default next hops, and others for some source hosts. */
public final class Route {
    /** At the destination itself, and wherever it cannot be reached. */
    public static final Route NONE = new Route(NextHops.NONE, Map.of());

    private final NextHops defaults;
    private final Map<Integer, NextHops> bySource;
    private final int[] links;

    private Route(NextHops defaults, Map<Integer, NextHops> bySource) {
        this.defaults = defaults;
        this.bySource = bySource;
        links = defaults.size() == 1 && bySource.isEmpty()
                ? new int[] {defaults.link(0)}
                : Stream.concat(Stream.of(defaults), bySource.values().stream())
                        .flatMapToInt(hops -> IntStream.range(0, hops.size()).map(hops::link))
                        .distinct()
                        .sorted()
                        .toArray();
    }

    public static Route of(int link) {
        return of(NextHops.of(link));
    }

    public static Route of(NextHops defaults) {
        return new Route(defaults, Map.of());
    }

    public static Route of(NextHops defaults, Map<Integer, NextHops> bySource) {
        return new Route(defaults, Map.copyOf(bySource));
    }

    public boolean isNone() {
        return defaults.size() == 0;
    }

    public NextHops defaults() {
        return defaults;
    }

    /** The exceptions to the defaults, by the number of the source host. */
    public Map<Integer, NextHops> bySource() {
        return bySource;
    }

    public NextHops forSource(int source) {
        return bySource.isEmpty() ? defaults : bySource.getOrDefault(source, defaults);
    }

    /** Every link that some packet may take, in rising order. The array is shared for speed: do not write to it. */
    public int[] links() {
        return links;
    }

    /** How many of a switch's entries, the default and one for each source, differ between the two routes. */
    public int entriesDifferingFrom(Route other) {
        int count = defaults.equals(other.defaults) ? 0 : 1;
        for (Map.Entry<Integer, NextHops> entry : bySource.entrySet()) {
            count += other.bySource.entrySet().contains(entry) ? 0 : 1;
        }
        for (Integer source : other.bySource.keySet()) {
            count += bySource.containsKey(source) ? 0 : 1;
        }
        return count;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Route
                && defaults.equals(((Route) other).defaults)
                && bySource.equals(((Route) other).bySource);
    }

    @Override
    public int hashCode() {
        return 31 * defaults.hashCode() + bySource.hashCode();
    }

    @Override
    public String toString() {
        return bySource.isEmpty() ? defaults.toString() : defaults + " " + bySource;
    }
}
