package org.pathwise.cli.topology;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pathwise.cli.input.Spelling;
import org.pathwise.cli.input.Value;

/** Finds a number by its name: exactly if it can, and otherwise in any letter case. The first use of a name wins. */
final class NameIndex {
    private static final int AMBIGUOUS = -1;

    private final String kind;
    private final Map<String, Integer> exact = new LinkedHashMap<>();
    private final Map<String, Integer> folded = new HashMap<>();

    NameIndex(String kind) {
        this.kind = kind;
    }

    void add(String name, int number) {
        if (exact.putIfAbsent(name, number) == null) {
            folded.merge(fold(name), number, (first, second) -> first.equals(second) ? first : AMBIGUOUS);
        }
    }

    boolean hasExactly(String name) {
        return exact.containsKey(name);
    }

    Optional<Integer> find(Value name) {
        Integer number = exact.get(name.text());
        if (number == null) {
            number = exact.getOrDefault(Value.printable(name.text()), folded.get(fold(name.text())));
        }
        if (number != null && number == AMBIGUOUS) {
            throw name.error("matches several " + kind + "s; write it in the right letter case");
        }
        return Optional.ofNullable(number);
    }

    int get(Value name) {
        return find(name)
                .orElseThrow(() -> name.error(
                        "is not a " + kind + " of this network" + Spelling.hint(name.text(), exact.keySet())));
    }

    static String fold(String name) {
        return Value.printable(name).toLowerCase(Locale.ROOT);
    }
}
