package org.pathwise.onos.rest;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.NoSuchElementException;
import javax.ws.rs.WebApplicationException;
import javax.ws.rs.core.MediaType;
import javax.ws.rs.core.Response;
import javax.ws.rs.core.Response.Status;
import javax.ws.rs.ext.ExceptionMapper;
import org.onlab.osgi.ServiceNotFoundException;
import org.pathwise.onos.cluster.NoAnswerException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers each failure with its status and {@code {"error": "the cause"}}. */
public final class Errors implements ExceptionMapper<RuntimeException> {
    private static final Logger LOG = LoggerFactory.getLogger(Errors.class);

    static String body(String cause) {
        return JsonNodeFactory.instance.objectNode().put("error", cause).toString();
    }

    @Override
    public Response toResponse(RuntimeException failure) {
        String cause = String.valueOf(failure.getMessage());
        if (failure instanceof WebApplicationException) {
            return answer(Response.fromResponse(((WebApplicationException) failure).getResponse()), cause);
        }
        if (failure instanceof IllegalArgumentException) {
            return answer(Response.status(Status.BAD_REQUEST), cause);
        }
        if (failure instanceof NoSuchElementException) {
            return answer(Response.status(Status.NOT_FOUND), cause);
        }
        if (failure instanceof ServiceNotFoundException) {
            return answer(Response.status(Status.SERVICE_UNAVAILABLE), "Pathwise is starting or stopping");
        }
        if (failure instanceof NoAnswerException) {
            return answer(Response.status(Status.SERVICE_UNAVAILABLE), cause);
        }
        LOG.warn("A request failed", failure);
        return answer(Response.serverError(), cause);
    }

    private static Response answer(Response.ResponseBuilder response, String cause) {
        return response.type(MediaType.APPLICATION_JSON).entity(body(cause)).build();
    }
}
