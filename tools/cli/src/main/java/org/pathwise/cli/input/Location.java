package org.pathwise.cli.input;

/**
 * Where a piece of input came from.
 *
 * @param source a file's name, or an option such as {@code --load}
 * @param line counted from 1; 0 stands for the source as a whole
 */
public record Location(String source, int line) {
    public static Location of(String source) {
        return new Location(source, 0);
    }

    public BadInputException error(String cause) {
        return new BadInputException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return line > 0 ? source + ":" + line : source;
    }
}
