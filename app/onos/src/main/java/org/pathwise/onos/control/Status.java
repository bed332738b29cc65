package org.pathwise.onos.control;

import java.util.List;

/** How the forwarding stands at one moment. */
public final class Status {
    private final boolean ready;
    private final int hosts;
    private final int rules;
    private final int groups;
    private final long routeChanges;
    private final List<String> warnings;

    public Status(boolean ready, int hosts, int rules, int groups, long routeChanges, List<String> warnings) {
        this.ready = ready;
        this.hosts = hosts;
        this.rules = rules;
        this.groups = groups;
        this.routeChanges = routeChanges;
        this.warnings = List.copyOf(warnings);
    }

    /** Whether the switches have confirmed the rules for the present mode, topology and hosts. */
    public boolean ready() {
        return ready;
    }

    public int hosts() {
        return hosts;
    }

    public int rules() {
        return rules;
    }

    public int groups() {
        return groups;
    }

    /** The next-hop entries changed since activation. */
    public long routeChanges() {
        return routeChanges;
    }

    /** What the operator should know, such as another app that forwards too. One sentence each. */
    public List<String> warnings() {
        return warnings;
    }

    /** This status after an event that the rules have yet to follow. */
    Status outdated() {
        return withWarnings(warnings);
    }

    /** This status when something keeps the rules from being ready. */
    Status withWarnings(List<String> reasons) {
        return new Status(false, hosts, rules, groups, routeChanges, reasons);
    }
}
