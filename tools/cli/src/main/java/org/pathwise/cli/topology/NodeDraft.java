package org.pathwise.cli.topology;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.pathwise.cli.input.Value;

/** A switch while its file is being read. */
public final class NodeDraft {
    private static final int MAX_HOSTS_PER_NODE = 1000;

    final int number;
    final String id;
    String label;
    Optional<Position> position = Optional.empty();
    double processingSeconds;

    /** A blank one is named after its number. */
    List<Value> hosts;

    NodeDraft(int number, Value id) {
        this.number = number;
        this.id = id.printable();
        label = this.id;
        hosts = List.of(id.part("host", ""));
    }

    public NodeDraft label(String text) {
        label = Value.printable(text).isEmpty() ? id : Value.printable(text);
        return this;
    }

    public NodeDraft at(double x, double y) {
        position = Optional.of(new Position(x, y));
        return this;
    }

    NodeDraft hostCount(Value count) {
        hosts = Collections.nCopies(count.integer(0, MAX_HOSTS_PER_NODE), count.part("host", ""));
        return this;
    }
}
