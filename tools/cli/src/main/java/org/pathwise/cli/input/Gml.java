package org.pathwise.cli.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the Graph Modelling Language, {@code key value} and {@code key [ ... ]}, as a {@link Tree}. */
public final class Gml {
    private static final Pattern TOKEN = Pattern.compile("#[^\\n]*+|\"[^\"]*+\"?|[\\[\\]]|[^\\s\\h\\[\\]\"]++");
    private static final Pattern START = Pattern.compile("(?im)^\\h*+graph\\s*+\\[");
    private static final Pattern ESCAPE =
            Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(amp|lt|gt|quot|apos));");
    private static final Map<String, String> NAMED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    private final TextFile file;
    private final String text;
    private final Matcher tokens;
    private final ValueCount count;
    private int line = 1;
    private int counted;

    private Gml(TextFile file) {
        this.file = file;
        text = file.text();
        tokens = TOKEN.matcher(text);
        count = file.valueCount();
    }

    /** Reads the file's {@code graph}; whatever stands above it is a title. */
    public static Tree read(TextFile file) {
        Gml gml = new Gml(file);
        Matcher start = START.matcher(gml.text);
        if (!start.find()) {
            throw file.error("no line starts with 'graph [', so this is not GML");
        }
        gml.tokens.region(start.end(), gml.text.length());
        return gml.block("graph", gml.at(start.start()), 1);
    }

    private Tree block(String name, Location start, int depth) {
        Tree.checkDepth(depth, start);
        List<Tree> children = new ArrayList<>();
        for (String key = next(start); !key.equals("]"); key = next(start)) {
            Location location = at(tokens.start());
            String value = next(start);
            if (!(Character.isLetter(key.charAt(0)) || key.charAt(0) == '_') || value.equals("]")) {
                throw location.error("expected a key and its value, but found " + Value.quote(key + " " + value));
            }
            count.add(1);
            children.add(
                    value.equals("[")
                            ? block(key, location, depth + 1)
                            : Tree.scalar(key, unquoted(value, location), location));
        }
        return Tree.of(Tree.Kind.MAP, name, start, children);
    }

    private String next(Location blockStart) {
        while (tokens.find()) {
            if (text.charAt(tokens.start()) != '#') {
                return tokens.group();
            }
        }
        throw blockStart.error("this '[' is never closed");
    }

    private static String unquoted(String token, Location location) {
        if (!token.startsWith("\"")) {
            return token;
        }
        if (token.length() == 1 || !token.endsWith("\"")) {
            throw location.error("this quotation mark is never closed");
        }
        return ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll(escape -> {
            if (escape.group(3) != null) {
                return NAMED.get(escape.group(3));
            }
            int code =
                    escape.group(1) != null ? Integer.parseInt(escape.group(1)) : Integer.parseInt(escape.group(2), 16);
            return Matcher.quoteReplacement(Character.toString(code));
        });
    }

    private Location at(int offset) {
        for (; counted < offset; counted++) {
            line += text.charAt(counted) == '\n' ? 1 : 0;
        }
        return file.at(line);
    }
}
