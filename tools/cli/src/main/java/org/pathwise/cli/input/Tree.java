package org.pathwise.cli.input;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A part of a YAML, JSON, XML or GML document that remembers its line. Keys match whatever their letter case.
 *
 * @param own this part's key as its label, its text if it is a scalar, and its place
 */
public record Tree(Kind kind, Value own, List<Tree> children) {
    public static final int MAX_DEPTH = 32;

    /** The shape of a part. */
    public enum Kind {
        SCALAR,
        LIST,
        MAP
    }

    public Tree {
        children = List.copyOf(children);
    }

    public static Tree scalar(Value value) {
        return new Tree(Kind.SCALAR, value, List.of());
    }

    public static Tree scalar(String key, String text, Location location) {
        return scalar(new Value(key, text.strip(), location, false));
    }

    public static Tree of(Kind kind, String key, Location location, List<Tree> children) {
        return new Tree(kind, new Value(key, "", location, false), children);
    }

    public static Tree emptyMap(String key, Location location) {
        return of(Kind.MAP, key, location, List.of());
    }

    static void checkDepth(int depth, Location location) {
        if (depth > MAX_DEPTH) {
            throw location.error("nested deeper than the limit of " + MAX_DEPTH + " levels");
        }
    }

    public String key() {
        return own.label();
    }

    public Location location() {
        return own.location();
    }

    public BadInputException error(String cause) {
        return location().error(cause);
    }

    /** This part as a single value. */
    public Value value() {
        if (kind != Kind.SCALAR) {
            throw error("'" + key() + "' must be a single value");
        }
        if (own.text().isEmpty()) {
            throw error("'" + key() + "' has no value");
        }
        return own;
    }

    /** This part as a list; anything else stands for a list of itself, and nothing for an empty one. */
    public List<Tree> items() {
        if (kind == Kind.LIST) {
            return children;
        }
        return isBlank() ? List.of() : List.of(this);
    }

    public boolean isBlank() {
        return kind == Kind.SCALAR && own.text().isEmpty();
    }

    /** The children of a part that must be a map. */
    public List<Tree> entries() {
        if (kind != Kind.MAP && !isBlank()) {
            throw error("'" + key() + "' must hold 'key: value' pairs");
        }
        return children;
    }

    /** Refuses any other key, and any that is given twice. */
    public Tree allow(List<String> keys) {
        Set<String> seen = new HashSet<>();
        for (Tree child : entries()) {
            String key = Spelling.match(child.key(), keys)
                    .orElseThrow(() ->
                            child.error("unknown key " + Value.quote(child.key()) + Spelling.hint(child.key(), keys)));
            if (!seen.add(key)) {
                throw child.error("'" + key + "' is given twice");
            }
        }
        return this;
    }

    public Tree allow(String... keys) {
        return allow(List.of(keys));
    }

    public List<Tree> all(String key) {
        String wanted = Spelling.key(key);
        return children.stream()
                .filter(child -> Spelling.key(child.key()).equals(wanted))
                .toList();
    }

    public Optional<Tree> child(String key) {
        return all(key).stream().findFirst();
    }

    public Tree require(String key) {
        return child(key).orElseThrow(() -> error("'" + key + "' is missing"));
    }

    /** The value of a key that must be there. */
    public Value get(String key) {
        return require(key).value();
    }

    public Optional<Value> find(String key) {
        return child(key).map(Tree::value);
    }

    /** The first of some keys that has a value; for formats in which a blank means "not known". */
    public Optional<Value> findAny(String... keys) {
        return Arrays.stream(keys)
                .flatMap(key -> all(key).stream())
                .filter(child -> child.kind == Kind.SCALAR && !child.isBlank())
                .findFirst()
                .map(Tree::own);
    }

    /** The items of a key that may be absent. */
    public List<Tree> list(String key) {
        return child(key).map(Tree::items).orElse(List.of());
    }

    /** The map under a key that may be absent. */
    public Tree section(String key) {
        return child(key).orElseGet(() -> emptyMap(key, location()));
    }

    /** Refuses a file of our own that was written for another version of its format. */
    public void checkFormat(int version) {
        find("format").filter(format -> format.number() != version).ifPresent(format -> {
            throw format.error("is not supported; this version of Pathwise reads format " + version);
        });
    }
}
