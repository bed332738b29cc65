package org.pathwise.onos.cluster;

import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** The handler of each topic, and the text in which a question and its answer or failure travel between nodes. */
final class Questions {
    private static final char ANSWER = '=';
    private static final char INVALID = '!';
    private static final char MISSING = '?';
    private static final char FAILED = '#';

    private final Map<String, UnaryOperator<String>> handlers = new ConcurrentHashMap<>();

    void add(String topic, UnaryOperator<String> handler) {
        handlers.put(topic, handler);
    }

    void remove(String topic) {
        handlers.remove(topic);
    }

    String askHere(String topic, String question) {
        UnaryOperator<String> handler = handlers.get(topic);
        if (handler == null) {
            throw new NoAnswerException("Pathwise is starting or stopping");
        }
        return handler.apply(question);
    }

    /** {@code otherNode} takes a request to {@link #serve} there, and brings back the reply. */
    static String askThere(String topic, String question, UnaryOperator<String> otherNode) {
        String reply = otherNode.apply(topic + "\n" + question);
        String text = reply.substring(1);
        switch (reply.charAt(0)) {
            case ANSWER:
                return text;
            case INVALID:
                throw new IllegalArgumentException(text);
            case MISSING:
                throw new NoSuchElementException(text);
            default:
                throw new NoAnswerException(text);
        }
    }

    String serve(String request) {
        String[] parts = request.split("\n", 2);
        try {
            return ANSWER + askHere(parts[0], parts[1]);
        } catch (IllegalArgumentException e) {
            return INVALID + e.getMessage();
        } catch (NoSuchElementException e) {
            return MISSING + e.getMessage();
        } catch (RuntimeException e) {
            return FAILED + e.getMessage();
        }
    }
}
