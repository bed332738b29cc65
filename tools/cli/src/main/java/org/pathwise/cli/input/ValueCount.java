package org.pathwise.cli.input;

/** Counts a file's words, cells or entries while it is parsed, so that one with too many is refused early. */
final class ValueCount {
    private final TextFile file;
    private final int limit;
    private long count;

    ValueCount(TextFile file, int limit) {
        this.file = file;
        this.limit = limit;
    }

    void add(int values) {
        count += values;
        if (count > limit) {
            throw file.error("the file holds more than the limit of " + limit + " values");
        }
    }
}
