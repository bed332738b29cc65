package org.pathwise.cli.input;

/** The user's mistake, not the program's. It ends a command with its message and exit status 2. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** For a mistake that has no place in a file; {@link Location#error} makes those that have one. */
    public BadInputException(String message) {
        // A message quotes the user's text, which must not steer the terminal.
        super(message.replaceAll("\\p{Cc}", " "));
    }
}
