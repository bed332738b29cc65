package org.pathwise.onos.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.onosproject.net.flow.criteria.Criterion;
import org.pathwise.onos.fabric.Cabling;

/** Holds the formulas of docs/forwarding.md, and prints the counts for the sizes in {@code -Dpathwise.sizes=36,200}. */
class SizeTest {
    static IntStream sizes() {
        return Arrays.stream(System.getProperty("pathwise.sizes", "20").split(","))
                .mapToInt(Integer::parseInt);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void rulesAndGroupsFollowTheFormulas(int switches) throws InterruptedException {
        ModelledNetwork network = new ModelledNetwork(switches);
        network.buildRing(switches, switches / 2);
        IntStream.range(0, switches).forEach(network::addHost);
        int hosts = switches;
        int links = network.cabling.cables.size();

        network.settings = network.settings.withMode("shortest-path");
        network.settle();
        long detourRules = IntStream.range(0, switches)
                .mapToObj(node -> network.tables.rules(Cabling.device(node)).stream())
                .flatMap(rules -> rules)
                .filter(rule -> rule.selector().getCriterion(Criterion.Type.VLAN_VID) != null)
                .count();
        long plain = switches * (switches + hosts + 4L) + 2L * hosts + 5L * links + detourRules;
        assertThat(network.tables.ruleCount()).isEqualTo(plain);
        assertThat(network.tables.groupCount()).isEqualTo(2 * links);
        print(network, switches);

        network.settings = network.settings.withMode("min-delay");
        network.settle();
        assertThat(network.tables.ruleCount()).isEqualTo(plain + hosts * (switches + 1L));
        print(network, switches);

        network.settings = network.settings.withMode("ecmp");
        network.settle();
        print(network, switches);
    }

    private static void print(ModelledNetwork network, int switches) {
        if (System.getProperty("pathwise.sizes") != null) {
            System.out.printf(
                    "%d switches, %d cables, %s: %d rules, %d groups%n",
                    switches,
                    network.cabling.cables.size() / 2,
                    network.settings.mode().name(),
                    network.tables.ruleCount(),
                    network.tables.groupCount());
        }
    }
}
