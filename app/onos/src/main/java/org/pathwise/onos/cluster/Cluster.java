package org.pathwise.onos.cluster;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.onosproject.cluster.NodeId;

/** Which of ONOS's nodes measures the network and chooses the routes. A lone controller is a cluster of one. */
public interface Cluster {
    /** Whether this node is the one, at no cost. */
    boolean isDeciding();

    /** The deciding node; empty during an election. */
    Optional<NodeId> decider();

    /** Answers the questions on a topic whenever this node decides. Any thread may call the handler. */
    void answer(String topic, UnaryOperator<String> handler);

    void stopAnswering(String topic);

    /**
     * Gets the deciding node's answer. Its handler's {@link IllegalArgumentException} or {@link
     * java.util.NoSuchElementException} is thrown here.
     *
     * @throws NoAnswerException if no node decides just now, or it does not answer
     */
    String ask(String topic, String question);
}
