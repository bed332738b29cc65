package org.pathwise.cli.topology;

import java.text.Normalizer;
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
        this.id = printable(id.text());
        label = this.id;
        hosts = List.of(id.part("host", ""));
    }

    /** Names reach terminals and XML, where control characters would do harm. */
    static String printable(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]+", " ").strip();
    }

    public NodeDraft label(String text) {
        label = printable(text).isEmpty() ? id : printable(text);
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
