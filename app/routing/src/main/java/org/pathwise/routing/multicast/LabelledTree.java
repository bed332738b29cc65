package org.pathwise.routing.multicast;

/**
 * A tree as the switches know it. The source's switch writes the label on each packet, and all others go by the label
 * alone. Under one label a tree only gains and loses branches, so a packet can neither loop nor arrive twice.
 */
public final class LabelledTree {
    private final long label;
    private final MulticastTree tree;

    LabelledTree(long label, MulticastTree tree) {
        this.label = label;
        this.tree = tree;
    }

    /** Counts up from 0 over all streams of one {@link TreeControl}. */
    public long label() {
        return label;
    }

    public MulticastTree tree() {
        return tree;
    }
}
