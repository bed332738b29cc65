package org.pathwise.onos.rest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.pathwise.onos.inspect.Diamond;
import org.pathwise.onos.inspect.Question;

class PrometheusTest {
    private final Diamond app = new Diamond(Diamond.HOSTILE_NAME);
    private final String text =
            Prometheus.text(((ObjectNode) app.ask(Question.STATUS)).put("deciding", true), app.ask(Question.LINKS));

    @Test
    void everyLineFollowsTheTextFormatWhateverTheNames() {
        String label = "[a-z]+=\"([^\"\\\\\n]|\\\\[\"\\\\n])*\"";
        assertThat(text.split("\n"))
                .allMatch(line -> line.matches("# (HELP|TYPE) pathwise_\\w+ .+")
                        || line.matches("pathwise_\\w+(\\{" + label + "(," + label + ")*})? [0-9.E-]+"));
    }

    @Test
    void valuesAreInBaseUnits() {
        assertThat(text)
                .contains("pathwise_mode_info{mode=\"ecmp\"} 1\n", "pathwise_ready 1.0\n")
                .contains("# TYPE pathwise_route_changes_total counter\npathwise_route_changes_total 12.0\n")
                .containsPattern("pathwise_link_rate_bytes_per_second\\{.*} 62500.0\n")
                .containsPattern("pathwise_link_propagation_seconds\\{.*} 0.005\n");
    }
}
