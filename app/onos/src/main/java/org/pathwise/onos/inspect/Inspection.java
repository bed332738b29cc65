package org.pathwise.onos.inspect;

import static org.onlab.util.Tools.groupedThreads;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.onlab.osgi.DefaultServiceDirectory;
import org.onosproject.cluster.NodeId;
import org.onosproject.net.config.NetworkConfigService;
import org.onosproject.net.device.DeviceAdminService;
import org.onosproject.net.host.HostService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.pathwise.onos.cluster.Cluster;
import org.pathwise.onos.control.RoutingService;
import org.pathwise.onos.fabric.FabricService;
import org.pathwise.onos.settings.LiveSettings;
import org.pathwise.onos.telemetry.LinkReadings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps an {@link Inspector} and its history, and takes each question to the deciding node's. */
@Component(immediate = true, service = Inspection.class)
public final class Inspection {
    private static final Logger LOG = LoggerFactory.getLogger(Inspection.class);
    private static final String TOPIC = "inspection";

    @Reference
    private Cluster cluster;

    @Reference
    private RoutingService routing;

    @Reference
    private FabricService fabrics;

    @Reference
    private LinkReadings links;

    @Reference
    private LiveSettings settings;

    @Reference
    private NetworkConfigService networkConfig;

    @Reference
    private DeviceAdminService devices;

    @Reference
    private HostService hosts;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(groupedThreads("pathwise", "history", LOG));
    private Inspector inspector;

    /** Throws {@link org.onlab.osgi.ServiceNotFoundException} while the app is starting or stopping. */
    static Inspection running() {
        return DefaultServiceDirectory.getService(Inspection.class);
    }

    @Activate
    @SuppressWarnings("FutureReturnValueIgnored") // A sample logs its own failure.
    void activate() {
        inspector = new Inspector(
                routing,
                fabrics,
                links,
                settings,
                new DirectoryReader(networkConfig, devices, hosts)::read,
                (port, enabled) -> devices.changePortState(port.deviceId(), port.port(), enabled),
                System::nanoTime);
        cluster.answer(TOPIC, this::answer);
        timer.scheduleWithFixedDelay(this::record, 0, History.SAMPLE_MS, TimeUnit.MILLISECONDS);
    }

    @Deactivate
    void deactivate() {
        cluster.stopAnswering(TOPIC);
        timer.shutdownNow();
        inspector.restoreCutLinks();
    }

    JsonNode ask(Question question, Map<String, String> arguments) {
        ObjectNode request = Json.object().put("question", question.name());
        arguments.forEach(request.putObject("arguments")::put);
        JsonNode answer = Json.parse(cluster.ask(TOPIC, request.toString()));
        return question == Question.STATUS
                ? ((ObjectNode) answer)
                        .put("deciding", cluster.isDeciding())
                        .put("decider", cluster.decider().map(NodeId::id).orElse(null))
                : answer;
    }

    private String answer(String text) {
        JsonNode request = Json.parse(text);
        Map<String, String> arguments = new LinkedHashMap<>();
        request.get("arguments")
                .fields()
                .forEachRemaining(
                        field -> arguments.put(field.getKey(), field.getValue().asText()));
        return Question.valueOf(request.get("question").asText())
                .answer(inspector, arguments)
                .toString();
    }

    private void record() {
        try {
            if (cluster.isDeciding()) {
                inspector.record(System.currentTimeMillis());
            }
        } catch (RuntimeException e) {
            LOG.warn("A sample of the history failed", e);
        }
    }
}
