import org.pathwise.routing.learn.Learner;
import org.pathwise.routing.learn.LearningMode;
import org.pathwise.routing.learn.LinkCosts;
import org.pathwise.routing.learn.Packet;
import org.pathwise.routing.mode.Parameter;
import org.pathwise.routing.mode.Settings;
import org.pathwise.routing.network.Network;

/** Q-Routing with "full echo": for each packet, a node corrects its estimates through all of its neighbours. */
public final class FullEcho extends LearningMode {
    private static final Parameter<Double> RATE = Parameter.number("echoRate", 0.5, 0.001, 1, "The learning rate");

    public FullEcho() {
        super("full-echo", "Q-Routing that asks every neighbour", (network, random) -> new Estimates(network), RATE);
    }

    private static final class Estimates implements Learner {
        private final Network network;
        private final double[][] delayMs; // By destination and link.
        private double rate;

        Estimates(Network network) {
            this.network = network;
            delayMs = new double[network.nodeCount()][network.linkCount()];
        }

        @Override
        public void configure(Settings settings) {
            rate = settings.get(RATE);
        }

        @Override
        public int forward(Packet packet, LinkCosts costs) {
            double[] q = delayMs[packet.destination()];
            for (int link : network.outLinks(packet.node())) {
                int neighbour = network.to(link);
                int onward = bestLink(neighbour, packet.destination(), costs);
                double restMs = neighbour == packet.destination() ? 0 : q[onward == Network.NO_LINK ? link : onward];
                q[link] += Double.isFinite(costs.of(link)) ? rate * (costs.of(link) + restMs - q[link]) : 0;
            }
            return bestLink(packet.node(), packet.destination(), costs);
        }

        @Override
        public int bestLink(int node, int destination, LinkCosts costs) {
            double[] q = delayMs[destination];
            int best = Network.NO_LINK;
            for (int link : network.outLinks(node)) {
                best = Double.isFinite(costs.of(link)) && (best == Network.NO_LINK || q[link] < q[best]) ? link : best;
            }
            return best;
        }

        @Override
        public double value(int destination, int link, LinkCosts costs) {
            return delayMs[destination][link];
        }
    }
}
