package org.pathwise.onos.cluster;

/** No node is there to answer just now. It is worth asking again. */
public final class NoAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NoAnswerException(String message) {
        super(message);
    }
}
