package org.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command printed, and its exit status. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Arrays.stream(words).map(String::valueOf).toArray(String[]::new);
        int status = Main.execute(new PrintWriter(out), new PrintWriter(err), args);
        return new Invocation(status, out.toString(), err.toString());
    }

    public Invocation succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    public JsonNode json() throws JsonProcessingException {
        return new ObjectMapper().readTree(succeeded().out);
    }
}
