package org.pathwise.cli.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Matches names loosely, and finds the one that was probably meant. */
public final class Spelling {
    private static final int MAX_LISTED = 20;
    private static final int MAX_COMPARED = 40;

    private Spelling() {}

    /** The name that a word spells, whatever its letter case, hyphens and underscores. */
    public static Optional<String> match(String word, Collection<String> names) {
        if (names.contains(word)) {
            return Optional.of(word);
        }
        String key = key(word);
        return names.stream().filter(name -> key(name).equals(key)).findFirst();
    }

    static String key(String word) {
        return word.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** The end of a message about an unknown word: the nearest name, and all of them if they are few. */
    public static String hint(String word, Collection<String> names) {
        String key = key(word);
        String all = names.size() <= MAX_LISTED ? " (valid: " + String.join(", ", names) + ")" : "";
        return names.stream()
                .min(Comparator.comparingInt(name -> distance(key, key(name))))
                .map(nearest -> "; the nearest is '" + nearest + "'" + all)
                .orElse("");
    }

    /** Levenshtein's distance, between the starts of long words. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, Math.min(b.length(), MAX_COMPARED)).toArray();
        for (int i = 0; i < Math.min(a.length(), MAX_COMPARED); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replace = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[row.length - 1];
    }
}
