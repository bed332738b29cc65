package org.pathwise.onos.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathwise.onos.telemetry.Cabling;
import org.pathwise.routing.network.LinkState;

class InspectorTest {
    private final Diamond app = new Diamond("north");

    @ParameterizedTest
    @ValueSource(strings = {"bob", " BOB ", "10.0.0.4", "00:00:00:00:00:04", "00:00:00:00:00:04/None"})
    void aPathFollowsEverySplitHoweverTheHostIsNamed(String bob) {
        assertThat(app.ask(Question.PATH, "from", "alice", "to", bob).get("paths"))
                .extracting(path -> path.get("switches") + " " + path.get("share") + " " + path.get("delayMs"))
                .containsExactlyInAnyOrder("[0,1,3] 0.5 12", "[0,2,3] 0.5 12");
    }

    @Test
    void whatIsUnknownMissingOrAmbiguousIsNamed() {
        assertThatThrownBy(() -> app.ask(Question.ROUTES, "destination", "mars"))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessageContaining("mars");
        assertThatThrownBy(() -> app.ask(Question.CUT, "link", "4294967296"))
                .isInstanceOf(NoSuchElementException.class);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> app.ask(Question.PATH, "from", "alice"))
                .withMessage("to is missing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> app.ask(Question.HISTORY, "since", "noon"))
                .withMessageContaining("since");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Diamond("south").ask(Question.VALUES, "destination", "south"))
                .withMessageContaining("could be of:0000000000000002 or of:0000000000000003");
    }

    @Test
    void pollingYieldsEachSampleAndMarkOnceAndTheTopologyOnlyWhenItIsNew() {
        app.record(1000);
        JsonNode first = app.ask(Question.STATE);
        app.ask(Question.CHANGE, "mode", "td");
        app.states.set(0, LinkState.DOWN);
        app.record(1500);
        JsonNode second =
                app.ask(Question.STATE, "topology", first.get("topologyTag").asText(), "since", "1000");
        assertThat(first.has("topology")).isTrue();
        assertThat(first.at("/history/delayMs")).hasToString("[12]");
        assertThat(second.has("topology")).isFalse();
        assertThat(second.at("/history/timeMs")).hasToString("[1500]");
        assertThat(second.at("/history/marks").findValuesAsText("text")).containsExactly("td", "west - north down");
        assertThat(second.at("/links/queueMs/0").isNull()).isTrue();
        assertThat(app.ask(Question.HISTORY, "since", "1500").get("marks")).isEmpty();
    }

    @Test
    void aCutDisablesBothEndsUntilTheAppStops() {
        app.ask(Question.CUT, "link", "0");
        assertThat(app.portsEnabled)
                .containsOnlyKeys(Cabling.port(0, Cabling.portTo(1)), Cabling.port(1, Cabling.portTo(0)))
                .doesNotContainValue(true);
        app.inspector.restoreCutLinks();
        assertThat(app.portsEnabled).doesNotContainValue(false);
    }

    @Test
    void aRequestedLoadReachesALivingGeneratorOnce() {
        app.ask(Question.REPORT_LOAD, "load", "0.3");
        app.ask(Question.REQUEST_LOAD, "load", "0.8");
        assertThat(app.ask(Question.REPORT_LOAD, "load", "0.3").get("requested"))
                .hasToString("0.8");
        assertThat(app.ask(Question.REPORT_LOAD, "load", "0.8").get("requested"))
                .hasToString("null");
        app.clockNanos += 6_000_000_000L;
        assertThatThrownBy(() -> app.ask(Question.REQUEST_LOAD, "load", "0.5"))
                .isInstanceOf(NoSuchElementException.class);
    }
}
