package org.pathwise.onos.rest;

import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.ws.rs.Consumes;
import javax.ws.rs.DELETE;
import javax.ws.rs.GET;
import javax.ws.rs.POST;
import javax.ws.rs.PUT;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.Produces;
import javax.ws.rs.core.MediaType;
import org.pathwise.onos.inspect.Question;

/** The multicast groups over HTTP. */
@Path("groups")
@Produces(MediaType.APPLICATION_JSON)
@Consumes({MediaType.APPLICATION_JSON, MediaType.WILDCARD})
public final class GroupsResource {
    @GET
    public String all() {
        return Question.GROUPS.ask().toString();
    }

    @GET
    @Path("{group}")
    public String one(@PathParam("group") String group) {
        return Question.GROUP.ask(Map.of("group", group)).toString();
    }

    @PUT
    @Path("{group}")
    public String bound(@PathParam("group") String group, InputStream body) {
        return Question.BOUND.ask(arguments(group, body, "delayBoundMs")).toString();
    }

    @POST
    @Path("{group}/members")
    public String join(@PathParam("group") String group, InputStream body) {
        return Question.JOIN.ask(arguments(group, body, "host", "source")).toString();
    }

    @DELETE
    @Path("{group}/members/{host}")
    public String leave(@PathParam("group") String group, @PathParam("host") String host) {
        return Question.LEAVE.ask(Map.of("group", group, "host", host)).toString();
    }

    /** A misspelt source would otherwise join the host to all sources. */
    private static Map<String, String> arguments(String group, InputStream body, String... known) {
        Map<String, String> arguments = new HashMap<>(Requests.fields(body));
        for (String name : arguments.keySet()) {
            if (!Set.of(known).contains(name)) {
                throw new IllegalArgumentException(
                        "there is no field \"" + name + "\"; use " + String.join(" or ", known));
            }
        }
        arguments.put("group", group);
        return arguments;
    }
}
