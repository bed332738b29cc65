package org.pathwise.onos.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.pathwise.onos.inspect.Diamond;
import org.pathwise.onos.inspect.Question;

class LayoutsTest {
    private final Diamond app = new Diamond("north");
    private final JsonNode topology = app.ask(Question.TOPOLOGY);

    @Test
    void tablesShowNamesAndEverydayUnits() {
        assertThat(Layouts.links(app.ask(Question.LINKS)))
                .containsIgnoringWhitespaces("0 | west | north | up | 1.00 | assumed | 50 | 5.0 | 1.0 | 0.0 | 0");
        assertThat(Layouts.routes(app.ask(Question.ROUTES, "destination", "east"), topology))
                .containsIgnoringWhitespaces("east | west | any | north (port 11) 50%, south (port 12) 50%");
        assertThat(Layouts.values(app.ask(Question.VALUES, "destination", "east", "switch", "north"), topology))
                .containsPattern("north +\\| east +\\| +13 .* 100");
        assertThat(Layouts.paths(app.ask(Question.PATH, "from", "alice", "to", "bob"), topology))
                .containsIgnoringWhitespaces("50 | 12.0 | west > south > east");
    }

    @Test
    void theStatusAndTheSettingsShowWhatIsInForce() {
        JsonNode parameters = app.ask(Question.PARAMETERS);
        assertThat(Layouts.status(app.ask(Question.STATUS)))
                .containsPattern("mode +ecmp")
                .endsWith("warning: fwd is active too");
        assertThat(Layouts.modes(parameters)).containsOnlyOnce("*").containsPattern("\\* +\\| ecmp");
        assertThat(Layouts.parameters(parameters)).containsIgnoringWhitespaces("mode | ecmp | min-delay");
        assertThat(Layouts.parameter(parameters, "mode")).startsWith("mode = ecmp (one of ");
    }

    @Test
    void aNameCannotSteerTheTerminal() {
        assertThat(Layouts.links(new Diamond(Diamond.HOSTILE_NAME).ask(Question.LINKS)))
                .doesNotContain("\u001b")
                .hasLineCount(10);
    }
}
