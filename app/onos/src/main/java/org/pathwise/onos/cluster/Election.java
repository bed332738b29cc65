package org.pathwise.onos.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.onlab.util.Tools.groupedThreads;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.onosproject.cluster.ClusterService;
import org.onosproject.cluster.Leadership;
import org.onosproject.cluster.LeadershipEvent;
import org.onosproject.cluster.LeadershipEventListener;
import org.onosproject.cluster.LeadershipService;
import org.onosproject.cluster.NodeId;
import org.onosproject.store.cluster.messaging.ClusterCommunicationService;
import org.onosproject.store.cluster.messaging.MessageSubject;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.Pathwise;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets ONOS's leadership service choose the deciding node. */
@Component(immediate = true, service = Cluster.class)
public final class Election implements Cluster {
    private static final Logger LOG = LoggerFactory.getLogger(Election.class);
    private static final String TOPIC = Pathwise.APPLICATION;
    private static final MessageSubject QUESTION = new MessageSubject("pathwise-question");
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Reference
    LeadershipService leadership;

    @Reference
    ClusterService nodes;

    @Reference
    ClusterCommunicationService messaging;

    private final Questions questions = new Questions();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise", "election", LOG));
    private final ExecutorService answering =
            Executors.newCachedThreadPool(groupedThreads("pathwise", "answer-%d", LOG));
    private final LeadershipEventListener listener = this::follow;
    private volatile Optional<NodeId> decider = Optional.empty();
    private volatile boolean cutOff;
    NodeId local;

    @Activate
    @SuppressWarnings("FutureReturnValueIgnored") // stand logs its own failures.
    void activate() {
        local = nodes.getLocalNode().id();
        Function<String, String> serve = questions::serve;
        messaging.addSubscriber(QUESTION, Election::text, serve, Election::bytes, answering);
        leadership.addListener(listener);
        // ONOS drops a candidate whose session has expired, and does not enter it again.
        thread.scheduleWithFixedDelay(this::stand, 0, 1, TimeUnit.SECONDS);
    }

    @Deactivate
    void deactivate() {
        leadership.removeListener(listener);
        thread.shutdownNow();
        messaging.removeSubscriber(QUESTION);
        answering.shutdownNow();
        leadership.withdraw(TOPIC);
    }

    @Override
    public boolean isDeciding() {
        return decider().filter(local::equals).isPresent();
    }

    @Override
    public Optional<NodeId> decider() {
        return cutOff ? Optional.empty() : decider;
    }

    @Override
    public void answer(String topic, UnaryOperator<String> handler) {
        questions.add(topic, handler);
    }

    @Override
    public void stopAnswering(String topic) {
        questions.remove(topic);
    }

    @Override
    public String ask(String topic, String question) {
        NodeId node = decider().orElseThrow(() -> new NoAnswerException("the deciding node is being elected"));
        return node.equals(local)
                ? questions.askHere(topic, question)
                : Questions.askThere(topic, question, request -> exchange(node, request));
    }

    private String exchange(NodeId node, String request) {
        try {
            return messaging
                    .sendAndReceive(request, QUESTION, Election::bytes, Election::text, node, PATIENCE)
                    .join();
        } catch (CompletionException e) {
            throw new NoAnswerException("the deciding node, " + node + ", does not answer");
        }
    }

    void follow(LeadershipEvent event) {
        if (!event.subject().topic().equals(TOPIC)) {
            return;
        }
        // A leader that has lost the others may have been replaced. A lone node has no rival, and has only stalled.
        cutOff = event.type() == LeadershipEvent.Type.SERVICE_DISRUPTED
                && nodes.getNodes().size() > 1;
        if (!cutOff) {
            thread.execute(() -> take(event.subject()));
        }
    }

    void stand() {
        try {
            Leadership now = leadership.getLeadership(TOPIC);
            take(now != null && now.candidates().contains(local) ? now : leadership.runForLeadership(TOPIC));
        } catch (RuntimeException e) {
            LOG.warn("Could not stand for election; trying again: {}", e.toString());
        }
    }

    private void take(Leadership now) {
        Optional<NodeId> elected = Optional.ofNullable(now).map(Leadership::leaderNodeId);
        if (!elected.equals(decider)) {
            LOG.info("The deciding node is {}", elected.map(NodeId::id).orElse("being elected"));
            decider = elected;
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
