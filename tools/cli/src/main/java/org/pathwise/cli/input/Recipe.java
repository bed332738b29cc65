package org.pathwise.cli.input;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A generator's name with its arguments, such as {@code ring:8,delay=5ms}.
 *
 * @param arguments a map
 */
public record Recipe(String name, Tree arguments) {
    /**
     * Reads a recipe, if the text before the colon is one of some names.
     *
     * @param firstKey the key of an argument that has none
     */
    public static Optional<Recipe> parse(Value value, Collection<String> names, String firstKey) {
        String[] parts = value.text().split(":", 2);
        List<Tree> arguments = new ArrayList<>();
        // A comma before a digit is a decimal comma.
        for (String argument : parts.length == 1 ? new String[0] : parts[1].split(",(?!\\d)", -1)) {
            String[] pair = argument.split("=", 2);
            arguments.add(
                    Tree.scalar(value.part(pair.length == 2 ? pair[0].strip() : firstKey, pair[pair.length - 1])));
        }
        return Spelling.match(parts[0], names)
                .map(name -> new Recipe(name, Tree.of(Tree.Kind.MAP, name, value.location(), arguments)));
    }
}
